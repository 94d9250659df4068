package dev.loadstone.service.simulation;

import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.source.staging.StagedExtraction;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorTable;
import dev.loadstone.service.load.errors.StackExtraction;
import dev.loadstone.service.load.plan.DtpFilters;
import dev.loadstone.service.load.plan.ImagePlanner;
import dev.loadstone.service.load.replay.KeptPackages;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Cuts a source into packages as a load does or did. It only reads, so no delta moves. */
@Component
public class PackageFinder {
    private final Extractor extractor;
    private final DtpFilters filters;
    private final RequestLog requests;
    private final ImagePlanner images;

    PackageFinder(Extractor extractor, DtpFilters filters, RequestLog requests, ImagePlanner images) {
        this.images = images;
        this.extractor = extractor;
        this.filters = filters;
        this.requests = requests;
    }

    /** The probe watches the DTP's filter routines, where the choice has them run. */
    public PackageInput find(Sandbox sandbox, PackageChoice choice, Map<Name, Selection> filter, Probe probe)
            throws SQLException {
        if (choice.number() < 0) {
            throw new Refusal("Packages count from 1.");
        }
        if (choice instanceof PackageChoice.Typed typed) {
            PackageInput input = PackageInput.ofTexts(
                    sandbox.load().plan().sourceFields(),
                    typed.rows(),
                    now(List.of(), factsForTypedRows(sandbox, probe))
                            .under(ImageTerms.WITHOUT_PAST.accepting(
                                    sandbox.load().dtp().beforeImages() == DtpDefinition.BeforeImages.BW)));
            return input.only(input.records(filter));
        }
        if (choice instanceof PackageChoice.OfRequest past) {
            RequestSummary request = requestOf(sandbox, past.request());
            boolean filtered = !request.settings().reloadsErrors();
            if (filtered && RequestCuts.of(sandbox.connection(), request.id()).isEmpty()) {
                try (Packages packages = unread(sandbox, request, probe)) {
                    return packages.find(choice.number(), filter);
                }
            }
            if (filtered && probe.watchesFilter()) {
                Map<Name, Selection> unused = filterOf(sandbox, then(sandbox, request), probe, new ArrayList<>());
            }
            PackageInput kept = kept(sandbox, past.request(), choice.number());
            if (kept != null
                    && (choice.number() != PackageChoice.ANY
                            || !kept.records(filter).isEmpty())) {
                return kept.only(kept.records(filter));
            }
        }
        try (Packages packages = open(sandbox, choice, probe)) {
            return packages.find(choice.number(), filter);
        }
    }

    /** The input of the package that turned the request red, if it is kept and has this number. */
    public @Nullable PackageInput kept(Sandbox sandbox, long id, int number) throws SQLException {
        RequestSummary request = requestOf(sandbox, id);
        int failed = KeptPackages.numberOf(sandbox.connection(), id);
        if (failed == 0 || (number != PackageChoice.ANY && number != failed)) {
            return null;
        }
        List<Field> fields = sandbox.load().plan().sourceFields();
        return new PackageInput(
                failed, fields, KeptPackages.read(sandbox.connection(), id, fields), then(sandbox, request), List.of());
    }

    public Packages open(Sandbox sandbox, PackageChoice choice, Probe probe) throws SQLException {
        return switch (choice) {
            case PackageChoice.OfRequest past -> replay(sandbox, requestOf(sandbox, past.request()), probe);
            case PackageChoice.OfErrorStack ignored -> ofErrorStack(sandbox, probe);
            case PackageChoice.OfFile file -> ofSource(sandbox, file, probe);
            case PackageChoice.NextLoad ignored -> ofSource(sandbox, null, probe);
            case PackageChoice.Typed ignored ->
                throw new IllegalArgumentException("Typed rows are not cut into packages");
        };
    }

    private Packages ofErrorStack(Sandbox sandbox, Probe probe) throws SQLException {
        Connection connection = sandbox.connection();
        PackageCut cut = ImagePlanner.firstCut(connection, sandbox.load(), true);
        DtpDefinition dtp = cutBy(cut, sandbox.load().dtp());
        List<ErrorEntry> stack = ErrorTable.all(connection, dtp.name());
        ExtractionRequest wanted = wanted(sandbox, dtp, 0, Scope.FULL, Map.of());
        RunCircumstances now = now(List.of(), sandbox.load().facts(Map.of()))
                .under(images.terms(
                        connection,
                        sandbox.load(),
                        new ImagePlanner.Reading(0, scopeOf(dtp.mode()), Map.of(), true, false)));
        return new Packages(
                sandbox.cut(new StackExtraction(wanted, stack), wanted, cut, now, probe), sandbox, now, List.of());
    }

    /** What the next load would read, or one staged file alone. */
    private Packages ofSource(Sandbox sandbox, PackageChoice.@Nullable OfFile file, Probe probe) throws SQLException {
        Connection connection = sandbox.connection();
        PackageCut cut = ImagePlanner.firstCut(connection, sandbox.load(), false);
        DtpDefinition dtp = cutBy(cut, sandbox.load().dtp());
        List<ErrorEntry> stack = ErrorTable.all(connection, dtp.name());
        List<String> notes = new ArrayList<>();
        Map<Name, Selection> filter =
                filterOf(sandbox, now(stack, sandbox.load().facts()), probe, notes);
        Scope scope = scopeOf(dtp.mode());
        RunCircumstances now = now(stack, sandbox.load().facts(filter))
                .under(images.terms(
                        connection, sandbox.load(), new ImagePlanner.Reading(0, scope, filter, false, false)));
        ExtractionRequest wanted = wanted(sandbox, dtp, 0, scope, filter)
                .withAllBeforeImages(now.terms().readsAllImages());
        if (file != null) {
            sandbox.load().model().source(wanted.origin());
            return new Packages(
                    StagedExtraction.ofFile(connection, extractor.fit(connection, wanted), file.file()),
                    sandbox,
                    now,
                    notes);
        }
        ExtractionRequest fitted = extractor.fit(connection, wanted);
        return new Packages(
                sandbox.cut(extractor.plan(connection, fitted), fitted, cut, now, probe), sandbox, now, notes);
    }

    private static DtpDefinition cutBy(PackageCut cut, DtpDefinition dtp) {
        return dtp.withCut(dtp.filter(), dtp.packageSize(), cut.grouping());
    }

    /** For a request that stopped before it read, as one does whose filter routine fails. */
    private Packages unread(Sandbox sandbox, RequestSummary request, Probe probe) throws SQLException {
        RunCircumstances then = then(sandbox, request);
        List<String> notes = new ArrayList<>(
                List.of("Request " + request.id() + " has read nothing. These are the rows that it would read now."));
        Map<Name, Selection> filter = filterOf(sandbox, then, probe, notes);
        ExtractionRequest wanted = wanted(sandbox, sandbox.load().dtp(), request.id(), scopeOf(request), filter);
        return new Packages(
                extractor.plan(sandbox.connection(), extractor.fit(sandbox.connection(), wanted)),
                sandbox,
                then.with(sandbox.load().facts(filter)),
                notes);
    }

    private Packages replay(Sandbox sandbox, RequestSummary request, Probe probe) throws SQLException {
        Connection connection = sandbox.connection();
        DtpDefinition cut = RequestCuts.of(connection, request.id())
                .orElseThrow(
                        () -> new Conflict("Request " + request.id() + " has read nothing, so it has no packages."));
        Map<Name, Selection> filter = RequestCuts.selectionsOf(connection, request.id());
        List<Field> fields = sandbox.load().plan().sourceFields();
        Stream.concat(filter.keySet().stream(), cut.semanticKey().stream())
                .forEach(field ->
                        FieldNames.require(fields, field, "The request's packages cannot be cut again: its source"));
        RunCircumstances then = then(sandbox, request);
        Scope scope = scopeOf(request);
        ExtractionRequest wanted = wanted(sandbox, cut, request.id(), scope, filter)
                .withAllBeforeImages(then.terms().readsAllImages());
        PackageCut byKey =
                RequestCuts.cutOf(connection, request.id(), sandbox.load().dtp().semanticKey());
        return readAgain(
                sandbox, request, wanted, then, extraction -> sandbox.cut(extraction, wanted, byKey, then, probe));
    }

    /** The rows with these values among all that a past request could have read, had it had no filter. */
    public Packages offeredTo(Sandbox sandbox, long id, Map<Name, Selection> values) throws SQLException {
        RequestSummary request = requestOf(sandbox, id);
        DtpDefinition dtp = sandbox.load().dtp();
        ExtractionRequest wanted =
                wanted(sandbox, dtp.withCut(Map.of(), dtp.packageSize(), List.of()), id, scopeOf(request), values);
        return readAgain(
                sandbox,
                request,
                extractor.fit(sandbox.connection(), wanted),
                then(sandbox, request),
                UnaryOperator.identity());
    }

    private Packages readAgain(
            Sandbox sandbox,
            RequestSummary request,
            ExtractionRequest wanted,
            RunCircumstances then,
            UnaryOperator<Extraction> asCut)
            throws SQLException {
        Connection connection = sandbox.connection();
        if (request.settings().reloadsErrors()) {
            return new Packages(
                            asCut.apply(new StackExtraction(wanted, stackOf(sandbox, request))),
                            sandbox,
                            then,
                            List.of())
                    .asRead(true);
        }
        if (sandbox.load().model().findStore(wanted.origin()).isPresent()) {
            Extraction stored = extractor.replayStore(connection, wanted, startOf(request));
            return new Packages(asCut.apply(stored), sandbox, then, List.of())
                    .asRead(stored.warnings().isEmpty());
        }
        Optional<Extraction> staged = extractor.replay(connection, wanted);
        if (staged.isPresent()) {
            return new Packages(asCut.apply(staged.get()), sandbox, then, List.of()).asRead(true);
        }
        boolean deltaMoved = request.status() == RequestStatus.GREEN
                || !requests.laterGreen(request).isEmpty();
        return new Packages(
                asCut.apply(extractor.plan(connection, deltaMoved ? inFull(wanted) : wanted)),
                sandbox,
                then,
                List.of("Of a table, only the rows of a package that failed are kept. These are read from "
                        + wanted.origin() + " as it is now"
                        + (deltaMoved && wanted.isDelta() ? ", in full." : ".")));
    }

    private static ExtractionRequest inFull(ExtractionRequest wanted) {
        return new ExtractionRequest(
                wanted.model(),
                wanted.origin(),
                wanted.dtp(),
                wanted.requestId(),
                Scope.FULL,
                wanted.filter(),
                wanted.packageSize(),
                wanted.grouping());
    }

    private RequestSummary requestOf(Sandbox sandbox, long id) {
        RequestSummary request = requests.get(id);
        PreparedLoad load = sandbox.load();
        if (!request.dtp().equals(load.dtp().name().id())) {
            throw new Refusal("Request " + id + " belongs to " + request.dtp() + ", not to "
                    + load.dtp().name() + ".");
        }
        if (!request.source().equals(load.origin().id())) {
            throw new Conflict("Request " + id + " read " + request.source() + ", but the transformation now reads "
                    + load.origin() + ".");
        }
        return request;
    }

    /** No filter applies to typed rows, so its routines run only if other code asks what they give. */
    private LoadFacts factsForTypedRows(Sandbox sandbox, Probe probe) {
        PreparedLoad load = sandbox.load();
        return load.program().routines().code().readsFilter()
                ? load.facts(filterOf(sandbox, now(List.of(), load.facts()), probe, new ArrayList<>()))
                : load.facts();
    }

    private Map<Name, Selection> filterOf(
            Sandbox sandbox, RunCircumstances circumstances, Probe probe, List<String> notes) {
        return filters.resolve(
                sandbox.load(),
                sandbox.connection(),
                circumstances
                        .with(sandbox.load().facts())
                        .toContext(probe.budget(), ErrorPolicy.STOP, probe::isCancelled),
                probe,
                said -> said.forEach(message -> notes.add(message.where() + ": " + message.text())));
    }

    private static ExtractionRequest wanted(
            Sandbox sandbox, DtpDefinition dtp, long request, Scope scope, Map<Name, Selection> filter) {
        PreparedLoad load = sandbox.load();
        return new ExtractionRequest(
                load.model(), load.origin(), dtp.name(), request, scope, filter, dtp.packageSize(), dtp.semanticKey());
    }

    private static Scope scopeOf(RequestSummary request) {
        return request.settings().partition() == null
                ? scopeOf(request.settings().mode())
                : Scope.FULL;
    }

    private static Scope scopeOf(DtpDefinition.Mode mode) {
        return switch (mode) {
            case FULL -> Scope.FULL;
            case DELTA -> Scope.DELTA;
        };
    }

    private static RunCircumstances now(List<ErrorEntry> stack, LoadFacts facts) {
        return new RunCircumstances(
                0,
                CurrentUser.name(),
                ZonedDateTime.now(ZoneId.systemDefault()),
                stack,
                null,
                ImageTerms.WITHOUT_PAST,
                facts);
    }

    private RunCircumstances then(Sandbox sandbox, RequestSummary request) throws SQLException {
        String partition = request.settings().partition();
        Map<Name, Selection> filter = RequestCuts.selectionsOf(sandbox.connection(), request.id());
        return new RunCircumstances(
                request.id(),
                request.startedBy(),
                startOf(request).atZone(request.settings().zone()),
                request.settings().reloadsErrors() ? List.of() : stackOf(sandbox, request),
                partition == null ? null : Name.ofId(partition),
                images.terms(
                        sandbox.connection(),
                        sandbox.load(),
                        new ImagePlanner.Reading(
                                request.id(),
                                scopeOf(request),
                                filter,
                                request.settings().reloadsErrors(),
                                partition != null)),
                sandbox.load().facts(filter));
    }

    private static List<ErrorEntry> stackOf(Sandbox sandbox, RequestSummary request) throws SQLException {
        return ErrorTable.asFoundBy(sandbox.connection(), sandbox.load().dtp().name(), request.id(), startOf(request));
    }

    private static Instant startOf(RequestSummary request) {
        return Objects.requireNonNullElse(request.startedAt(), request.createdAt());
    }
}
