package dev.loadstone.service.advice;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.ActiveModel;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Gathers and ranks the advice for a DTP. */
@Service
@RequiresSupport
public class Advisor {
    /** By measured cost; without a run, what endangers the result comes first. */
    private static final Comparator<Advice> RANKING = Comparator.<Advice>comparingDouble(
                    advice -> -Objects.requireNonNullElse(advice.millis(), -1.0))
            .thenComparing(advice -> !advice.code().endangersResult());

    private final Catalog catalog;
    private final ModelService models;
    private final Drafts drafts;
    private final RequestMonitor monitor;
    private final ConnectionSource database;

    Advisor(Catalog catalog, ModelService models, Drafts drafts, RequestMonitor monitor, ConnectionSource database) {
        this.catalog = catalog;
        this.models = models;
        this.drafts = drafts;
        this.monitor = monitor;
        this.database = database;
    }

    /** With the costs of the DTP's last green request that read any rows, if there is one. */
    public List<Advice> forDtp(Name dtp) {
        return advise(
                dtp,
                monitor.requests(new RequestFilter(dtp, null, RequestStatus.GREEN), 0, 20).stream()
                        .filter(request -> request.totals().rows().read() > 0)
                        .findFirst());
    }

    /** On the active model, with the costs of this request. */
    public List<Advice> forRequest(RequestSummary request) {
        return advise(
                Name.ofId(request.dtp()),
                Optional.of(request).filter(run -> run.totals().packages() > 0));
    }

    /** What follows from the code of one object alone, which may be a faulty draft. */
    public List<Advice> forCode(Definition object) {
        Model model = catalog.model().with(List.of(object));
        List<Field> filterable = switch (object) {
            case SourceDefinition source -> source.originFields();
            case TransformationDefinition transformation -> filterableFields(model, transformation);
            case ConnectionDefinition ignored -> List.of();
            case LibraryDefinition ignored -> List.of();
            case AreaDefinition ignored -> List.of();
            case StoreDefinition ignored -> List.of();
            case DtpDefinition ignored -> List.of();
            case ChainDefinition ignored -> List.of();
        };
        return inCode(model, StatementSite.allOf(object), filterable);
    }

    /** What {@link #addIndex} would change. */
    public WorkingCopy storeOf(Advice.Index index) {
        return drafts.open(new ObjectId(ObjectKind.STORE, index.store()));
    }

    /** Adds the index to its store and activates that, unless the store is no longer as the user has seen it. */
    @RequiresModeler
    public void addIndex(Advice.Index index, WorkingCopy seen) {
        StoreDefinition store = catalog.model().store(index.store());
        String stem = "BY_" + index.fields().get(0).id();
        Name name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Name.of(stem.substring(0, Math.min(stem.length(), Name.MAX_LENGTH - 3))
                        + (number == 1 ? "" : "_" + number)))
                .filter(free -> !store.indexes().containsKey(free))
                .findFirst()
                .orElseThrow();
        Map<Name, StoreDefinition.SecondaryIndex> indexes = new LinkedHashMap<>(store.indexes());
        indexes.put(name, new StoreDefinition.SecondaryIndex(index.fields(), false));
        models.activate(
                List.of(new StoreDefinition(
                        store.name(),
                        store.description(),
                        store.type(),
                        store.key(),
                        store.fields(),
                        store.timeDependent(),
                        store.members(),
                        indexes,
                        store.partitions())),
                List.of(seen));
    }

    private List<Advice> advise(Name name, Optional<RequestSummary> request) {
        ActiveModel active = catalog.active();
        Model model = active.model();
        DtpDefinition dtp = model.dtp(name);
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        List<StatementSite> sites = Stream.concat(
                        Stream.of(transformation, dtp),
                        catalog.checker().usage().usesDeeply(model, dtp).stream()
                                .filter(id -> !id.equals(transformation.id()))
                                .flatMap(id -> model.find(id).stream()))
                .flatMap(object -> StatementSite.allOf(object).stream())
                .toList();
        List<Advice> found =
                new ArrayList<>(inCode(model, new Callers(sites).reached(), filterableFields(model, transformation)));
        IndexAdvice.ofLookups(model, transformation).forEach(found::add);
        request.map(run -> new RunAdvice(dtp, run, Runtime.getRuntime().availableProcessors()))
                .ifPresent(run -> {
                    // After a change of the code, the run's line numbers mean other statements.
                    if (Objects.equals(
                            run.run().versions().get(transformation.id().label()),
                            active.version(transformation.id()))) {
                        found.replaceAll(run::withCost);
                    }
                    found.addAll(run.ofSettings());
                });
        found.addAll(database.inTransaction(
                connection -> StoreAdvice.find(connection, model, model.store(transformation.target()))));
        found.sort(RANKING);
        return found;
    }

    static List<Advice> inCode(Model model, List<StatementSite> statements, List<Field> filterable) {
        List<StatementSite> sites = new Callers(statements).withRepetition();
        return Stream.of(
                        new SelectAdvice(model, sites).find().stream(),
                        new TableAdvice(sites).find().stream(),
                        SubrcAdvice.find(sites),
                        FilterAdvice.find(sites, filterable))
                .flatMap(each -> each)
                .toList();
    }

    private static List<Field> filterableFields(Model model, TransformationDefinition transformation) {
        return model.findSource(transformation.source())
                .map(SourceDefinition::originFields)
                .or(() -> model.extractedFields(transformation.source()))
                .orElse(List.of());
    }
}
