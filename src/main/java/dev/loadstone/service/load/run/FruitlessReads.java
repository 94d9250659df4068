package dev.loadstone.service.load.run;

import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Warns of each lookup and SELECT that found no row in a whole request, which its green status would hide. */
record FruitlessReads(PreparedLoad load, Figures figures) {
    List<LoadMessage> warnings() {
        Program code = load.program().routines().code().program();
        return Stream.of(
                        load.plan().lookups().stream().flatMap(this::warning),
                        code.selectSites().statements().stream().flatMap(this::warning),
                        code.dynamicSelects().stream().flatMap(this::warning),
                        load.model().all(AreaDefinition.class).stream().flatMap(this::warning))
                .flatMap(messages -> messages)
                .distinct()
                .toList();
    }

    private Stream<LoadMessage> warning(LookupPlan lookup) {
        String outcome = switch (lookup.definition().onMiss()) {
            case INITIAL -> "its fields are initial in every row";
            case SKIP -> "every row that needs it was skipped";
            case ERROR -> "every row that needs it is an error";
        };
        return readsInVain(lookup.name().id())
                .map(reads -> warning(
                        lookup.where(),
                        1,
                        "The lookup " + lookup.name() + " found no row of "
                                + lookup.store().name() + " in " + reads + ", so " + outcome + "."));
    }

    private Stream<LoadMessage> warning(ReadStatement select) {
        return ofSelect(
                select.where(),
                select.line(),
                select.stores().stream().map(StoreDefinition::name).toList());
    }

    private Stream<LoadMessage> warning(Program.Line dynamic) {
        List<Name> stores = figures.lookups().stream()
                .filter(read -> read.name().equals(ReadStatement.nameAt(dynamic.where(), dynamic.number())))
                .flatMap(ReadFigures::stores)
                .toList();
        return ofSelect(dynamic.where(), dynamic.number(), stores);
    }

    /** A routine that asks its own target whether a row is there already finds none as a matter of course. */
    private Stream<LoadMessage> ofSelect(Place where, int line, List<Name> stores) {
        if (stores.isEmpty() || stores.contains(load.target().name())) {
            return Stream.empty();
        }
        String names = stores.stream().map(Name::toString).collect(Collectors.joining(", "));
        return readsInVain(ReadStatement.nameAt(where, line))
                .map(reads -> warning(where, line, "The SELECT found no row of " + names + " in " + reads + "."));
    }

    private Stream<LoadMessage> warning(AreaDefinition area) {
        return readsInVain(ReadFigures.nameOfArea(area.name().id()))
                .map(reads -> new LoadMessage(
                        "W",
                        0,
                        0,
                        Place.NONE,
                        0,
                        "The area " + area.name() + " had no instance in " + reads
                                + ". Name a builder for it, or run the load that writes it first.",
                        false));
    }

    private Stream<String> readsInVain(String name) {
        return figures.lookups().stream()
                .filter(read -> read.name().equals(name) && read.reads() > 0 && read.found() == 0)
                .map(read -> String.format(Locale.US, read.reads() == 1 ? "%d read" : "%,d reads", read.reads()));
    }

    private static LoadMessage warning(Place where, int line, String finding) {
        return new LoadMessage(
                "W",
                0,
                0,
                where,
                line,
                finding
                        + " Check that the store is loaded, and that both sides write the key alike, leading zeros included.",
                false);
    }
}
