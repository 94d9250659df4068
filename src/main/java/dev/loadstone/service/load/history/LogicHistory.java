package dev.loadstone.service.load.history;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.table.StoreRelation;
import dev.loadstone.model.check.Usage;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.PastDefinitions;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Tells whether a load would make of a source row what an earlier green request made of it. */
@Component
public class LogicHistory {
    private static final int KEPT_MODELS = 200;

    private final Catalog catalog;
    private final PastDefinitions past;

    private final Cache<List<Object>, FieldInputs> inputs =
            Caffeine.newBuilder().maximumSize(KEPT_MODELS).build();

    LogicHistory(Catalog catalog, PastDefinitions past) {
        this.past = past;
        this.catalog = catalog;
    }

    /** Whether the request ran with the load's {@link LoadLogic}. */
    public boolean hadSameLogic(RequestSummary earlier, PreparedLoad load) {
        return earlier.versions().equals(load.versionsByLabel())
                || (past.usedBy(earlier.versions()).obstacles().isEmpty()
                        && logicOf(earlier, load).equals(logicOf(load)));
    }

    /** The stores that the load looks up, and in which it may find other rows than the request did. */
    public SortedSet<Name> changedLookups(Connection inSnapshot, RequestSummary earlier, PreparedLoad load)
            throws SQLException {
        SortedSet<Name> changed = lookedUp(load);
        changed.removeAll(Jdbc.list(inSnapshot, """
                SELECT name FROM loadstone.looked_up_store seen
                JOIN loadstone.store now ON now.name = seen.store AND now.version = seen.version WHERE request = ?""", row -> Name.ofId(row.getString(1)), earlier.id()));
        for (LookupDefinition lookup : load.plan().definition().lookups().values()) {
            if (lookup.keyDate() == null
                    && load.model().store(lookup.store()).isTimeDependent()
                    && !ranToday(earlier)) {
                changed.add(lookup.store());
            }
        }
        return changed;
    }

    /** An area that the load uses and that has no builder. Any routine may have put anything into it since. */
    Optional<Name> areaWithoutBuilder(PreparedLoad load) {
        return Model.EMPTY.with(used(load)).all(AreaDefinition.class).stream()
                .filter(area -> area.builder() == null)
                .map(AreaDefinition::name)
                .findFirst();
    }

    private static boolean ranToday(RequestSummary request) {
        ZoneId zone = request.settings().zone();
        return LocalDate.ofInstant(Objects.requireNonNull(request.startedAt()), zone)
                .equals(LocalDate.now(zone));
    }

    /** Notes what {@link #changedLookups} compares with, once the request has its publication. */
    void record(Connection publishing, RunningRequest run) throws SQLException {
        Model model = run.load().model();
        for (Name store : lookedUp(run.load())) {
            Jdbc.update(
                    publishing,
                    "INSERT INTO loadstone.looked_up_store VALUES (?, ?, ?)",
                    run.id(),
                    store.id(),
                    StoreRelation.of(model, model.store(store)).version(run.coordinator()));
        }
    }

    FieldMaking makingOf(Name field, RequestSummary earlier, PreparedLoad load) {
        Model then = modelOf(earlier);
        // A routine may take a type from a store that its load does not use.
        FieldInputs inputsThen = inputs.get(
                List.of(earlier.versions(), load.model(), field),
                key -> FieldInputs.of(load.model().with(then.all()), transformationIn(then), field));
        FieldInputs inputsNow = inputs.get(
                List.of(load.versionsByLabel(), load.model(), field),
                key -> FieldInputs.of(load.model(), load.plan().definition(), field));
        return new FieldMaking(logicOf(earlier, load), logicOf(load), inputsThen, inputsNow, field);
    }

    private LoadLogic logicOf(PreparedLoad load) {
        return LoadLogic.of(load.model(), load.model().transformation(load.dtp().transformation()), used(load));
    }

    /** Of the libraries that the request used, only those count that the load's transformation uses too. */
    LoadLogic logicOf(RequestSummary earlier, PreparedLoad load) {
        Model model = modelOf(earlier);
        List<Definition> used = used(load).stream()
                .flatMap(today -> model.find(today.id()).stream())
                .toList();
        return LoadLogic.of(model, transformationIn(model), used);
    }

    private static TransformationDefinition transformationIn(Model ofRequest) {
        return ofRequest.all(TransformationDefinition.class).get(0);
    }

    /** The request's DTP and all that it used, as they were, but in today's names. */
    Model modelOf(RequestSummary request) {
        return past.usedBy(request.versions()).model();
    }

    /** The stores that lookups, routines and the exit read. */
    SortedSet<Name> lookedUp(PreparedLoad load) {
        SortedSet<Name> stores = new TreeSet<>();
        load.plan().definition().lookups().values().forEach(lookup -> stores.add(lookup.store()));
        stores.addAll(readByRoutines(load));
        return stores;
    }

    List<Name> readByRoutines(PreparedLoad load) {
        if (load.readsAnyStore()) {
            return load.stores();
        }
        Usage usage = catalog.checker().usage();
        return used(load).stream()
                .flatMap(object -> usage.usesInRoutines(load.model(), object).stream())
                .filter(id -> id.kind() == ObjectKind.STORE)
                .map(ObjectId::name)
                .toList();
    }

    /** The transformation and all that it uses. */
    private List<Definition> used(PreparedLoad load) {
        Model model = load.model();
        TransformationDefinition transformation =
                model.transformation(load.dtp().transformation());
        Set<ObjectId> ids = catalog.checker().usage().usesDeeply(model, transformation);
        return Stream.concat(Stream.of(transformation), ids.stream().flatMap(id -> model.find(id).stream()))
                .toList();
    }
}
