package dev.loadstone.service.load.plan;

import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.store.read.NegatingRequests;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The write-optimized stores and cubes that give a request differences in place of rows.
 *
 * @param fields those that are known to be negated in before images
 * @param unmarked whether some before images have no RECORDMODE that tells them
 */
record NegatedSources(Set<Name> fields, boolean unmarked) {
    private static final String OR_ACCEPT = ", or accept BW's result with before-images: bw in the DTP.";

    static NegatedSources of(Connection connection, PreparedLoad load, ImagePlanner.Reading reading)
            throws SQLException {
        Set<Name> fields = new HashSet<>();
        boolean unmarked = false;
        for (StoreDefinition store : load.model().storesBehind(load.origin())) {
            Optional<Set<Name>> negated = negatedIn(connection, load, store, reading);
            negated.ifPresent(fields::addAll);
            unmarked |= negated.isPresent() && !hasRecordMode(store);
        }
        return new NegatedSources(fields, unmarked);
    }

    /** Refuses what no row could show: the rows that would be wrong are not marked, or never pass the filter. */
    static void check(Connection connection, PreparedLoad load, ImagePlanner.Reading reading) throws SQLException {
        ImageLogic logic = load.program().images();
        if (reading.ofStack() || load.dtp().beforeImages() == DtpDefinition.BeforeImages.BW) {
            return;
        }
        if (load.model().findSource(load.origin()).isPresent() && logic.modeSlot() >= 0 && logic.addsUp()) {
            checkFilter(load, load.origin(), logic.linearity().presumablyNegated(), reading);
        }
        for (StoreDefinition store : load.model().storesBehind(load.origin())) {
            if (store.type() == StoreType.CUBE && reading.scope() != Scope.FULL) {
                checkCube(connection, load, store, reading);
            }
            Set<Name> known = negatedIn(connection, load, store, reading).orElse(null);
            if (known != null) {
                Set<Name> negated = known.isEmpty() ? logic.linearity().presumablyNegated() : known;
                checkFilter(load, store.name(), negated, reading);
                if (!hasRecordMode(store)) {
                    checkUnmarked(load, store, negated);
                }
            }
        }
    }

    private static Optional<Set<Name>> negatedIn(
            Connection connection, PreparedLoad load, StoreDefinition store, ImagePlanner.Reading reading)
            throws SQLException {
        return switch (store.type()) {
            case WRITE_OPTIMIZED -> NegatingRequests.fieldsOf(connection, read(connection, load, store, reading));
            case STANDARD, CUBE, MASTER, UNION -> Optional.empty();
        };
    }

    private static List<Publication> read(
            Connection connection, PreparedLoad load, StoreDefinition store, ImagePlanner.Reading reading)
            throws SQLException {
        boolean onlyDue = switch (reading.scope()) {
            case DELTA -> !reading.ofStack();
            case FULL, RELOAD -> false;
        };
        return onlyDue ? ImagePlanner.dueOf(connection, load, store) : Publications.of(connection, store.name());
    }

    private static boolean hasRecordMode(StoreDefinition store) {
        return Field.indexOf(store.fields(), Field.RECORDMODE) >= 0;
    }

    private static void checkFilter(PreparedLoad load, Name origin, Set<Name> negated, ImagePlanner.Reading reading) {
        Set<Name> filtered = filtered(reading, negated);
        if (!filtered.isEmpty()) {
            throw new Conflict(
                    "The filter tests " + filtered.iterator().next() + ", which the before images of " + origin
                            + " have negated, so they would not take back what their rows put in. Load a standard store first and "
                            + load.target().name() + " from that" + OR_ACCEPT);
        }
    }

    private static Set<Name> filtered(ImagePlanner.Reading reading, Set<Name> fields) {
        Set<Name> filtered = new TreeSet<>(fields);
        filtered.removeIf(field -> !reading.filter().containsKey(field)
                || reading.filter().get(field).entries().isEmpty());
        return filtered;
    }

    private static void checkUnmarked(PreparedLoad load, StoreDefinition store, Set<Name> negated) {
        ImageLogic logic = load.program().images();
        Optional<String> cause = logic.addsUp()
                ? logic.linearity()
                        .notAdditive(negated)
                        .map(obstacle -> "the logic is not linear: " + describe(obstacle))
                : Optional.of(load.target().name() + " would store them as rows, so that no deletion arrives");
        if (cause.isPresent()) {
            throw new Conflict(store.name() + " holds before images with negated numbers, and has no field RECORDMODE"
                    + " that tells them from rows; " + cause.get() + ". Give " + store.name()
                    + " that field, delete its content and load it again" + OR_ACCEPT);
        }
    }

    private static void checkCube(
            Connection connection, PreparedLoad load, StoreDefinition cube, ImagePlanner.Reading reading)
            throws SQLException {
        Set<Name> sums = Set.copyOf(cube.negatedFields());
        Optional<String> cause = filtered(reading, sums).stream()
                .findFirst()
                .map(field -> "the filter tests " + field)
                .or(() -> load.program().images().linearity().notAdditive(sums).map(NegatedSources::describe));
        if (cause.isPresent() && new PublishedRows(cube).shareKeys(connection, read(connection, load, cube, reading))) {
            throw new Conflict("A delta of the cube " + cube.name()
                    + " gives a key's sum in parts, one for each request, and "
                    + load.target().name() + " would not add them up to what the whole sum gives: " + cause.get()
                    + ". Load with mode: full" + OR_ACCEPT);
        }
    }

    private static String describe(Obstacle obstacle) {
        return obstacle.where() + " " + obstacle.reason();
    }
}
