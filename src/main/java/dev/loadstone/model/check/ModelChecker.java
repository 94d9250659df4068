package dev.loadstone.model.check;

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
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.model.yaml.ParsedModel.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks objects as they would stand in the active model, together with everything that uses them. */
public final class ModelChecker {
    /** What an object names is checked before it, so that its faults are known by then. */
    private static final Comparator<Document> USED_BEFORE_USER = Comparator.comparing(
                    ModelChecker::kind, Comparator.nullsFirst(Comparator.<ObjectKind>naturalOrder()))
            .thenComparing(ModelChecker::isUnion);

    private final List<ObjectCheck> checks;
    private final Usage usage;

    public ModelChecker(List<ObjectCheck> checks) {
        this.checks = List.copyOf(checks);
        this.usage = new Usage(checks);
    }

    public Usage usage() {
        return usage;
    }

    /** The problems of the given objects in the order of their lines, then those that they cause in their users. */
    public List<Problem> check(Model active, ParsedModel given) {
        Model model = active.with(given.definitions());
        List<Document> users = users(active, given.definitions());
        List<Document> documents = new ArrayList<>(given.documents());
        documents.addAll(users);

        FollowUpErrorFilter followUps = new FollowUpErrorFilter(model, usage);
        IdentityHashMap<Document, List<Problem>> found = new IdentityHashMap<>();
        documents.stream()
                .sorted(USED_BEFORE_USER)
                .forEach(document ->
                        found.put(document, check(active, model, document, users.contains(document), followUps)));
        return documents.stream()
                .flatMap(document -> inLineOrder(found.getOrDefault(document, List.of()), document.parts()).stream())
                .distinct()
                .toList();
    }

    /** What an earlier release accepted in an active object, and this one refuses. Its code is not looked at. */
    public List<Problem> inheritedProblems(Model active, Definition definition) {
        return ownRules(active, active, definition, new FollowUpErrorFilter(active, usage));
    }

    private List<Document> users(Model active, List<Definition> given) {
        SortedSet<ObjectId> users = usage.affectedBy(
                active,
                active.with(given),
                given.stream()
                        .filter(definition -> !active.find(definition.id()).equals(Optional.of(definition)))
                        .map(Definition::id)
                        .toList());
        given.forEach(definition -> users.remove(definition.id()));
        return users.stream()
                .flatMap(id -> active.find(id).stream())
                .map(user -> new Document(user.name(), user, List.of(), List.of()))
                .toList();
    }

    private static @Nullable ObjectKind kind(Document document) {
        return document.definition() == null ? null : document.definition().kind();
    }

    private static boolean isUnion(Document document) {
        return document.definition() instanceof StoreDefinition store && store.type() == StoreType.UNION;
    }

    private List<Problem> check(
            Model active, Model model, Document document, boolean isUser, FollowUpErrorFilter followUps) {
        List<Problem> problems = new ArrayList<>(document.problems());
        Definition definition = document.definition();
        if (definition == null) {
            followUps.addUnreadable(document.name());
            return problems;
        }
        if (problems.stream().noneMatch(problem -> problem.where().equals(Place.TYPE))) {
            List<Problem> own = ownRules(active, model, definition, followUps);
            (isUser ? newAmong(own, () -> inheritedProblems(active, definition)) : own)
                    .stream()
                            .filter(problem -> wasRead(document, problem.where()))
                            .forEach(problems::add);
        }
        followUps.add(definition, problems);
        if (!followUps.isUnsound(definition.id())) {
            List<Problem> further = furtherProblems(model, definition);
            (isUser ? newAmong(further, () -> furtherProblems(active, definition)) : further)
                    .stream()
                            .filter(problem -> wasRead(document, problem.where()))
                            .forEach(problems::add);
        }
        problems.removeIf(
                problem -> !document.problems().contains(problem) && followUps.isFollowUp(definition, problem));
        return problems;
    }

    private List<Problem> furtherProblems(Model model, Definition definition) {
        return checks.stream()
                .flatMap(check -> check.problems(model, definition).stream())
                .toList();
    }

    /** A problem that a user has inherited from an earlier release is not the change's, and must not block it. */
    private static List<Problem> newAmong(List<Problem> problems, Supplier<List<Problem>> inherited) {
        List<Problem> caused = new ArrayList<>(problems);
        if (!caused.isEmpty()) {
            caused.removeAll(inherited.get());
        }
        return caused;
    }

    /** Where a part could not be read, a stand-in has taken its place, whose problems say nothing. */
    private static boolean wasRead(Document document, Place place) {
        return document.problems().stream()
                .map(Problem::where)
                .noneMatch(unreadable -> unreadable.isEmpty() ? place.isEmpty() : place.isWithin(unreadable));
    }

    private static List<Problem> inLineOrder(List<Problem> problems, List<Place> partsInText) {
        Map<String, Integer> ranks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(partsInText.stream(), problems.stream().map(Problem::where))
                .forEach(part -> ranks.putIfAbsent(part.toString(), ranks.size()));
        return problems.stream()
                .sorted(Comparator.<Problem>comparingInt(
                                problem -> ranks.getOrDefault(problem.where().toString(), 0))
                        .thenComparingInt(Problem::line)
                        .thenComparingInt(Problem::column))
                .toList();
    }

    private static List<Problem> ownRules(
            Model active, Model model, Definition definition, FollowUpErrorFilter followUps) {
        ProblemReport report = new ProblemReport(model, definition);
        report.checkName(Place.NAME, definition.name());
        checkNamespace(active, model, definition, report);
        switch (definition) {
            case ConnectionDefinition connection -> ConnectionRules.check(connection, report);
            case LibraryDefinition ignored -> {}
            case AreaDefinition area -> AreaRules.check(area, report);
            case SourceDefinition source -> new SourceRules(source, report).check();
            case StoreDefinition store -> {
                new StoreRules(model, store, report).check();
                StoreWidth.check(active.findStore(store.name()).orElse(null), store, report);
            }
            case TransformationDefinition transformation -> {
                if (!followUps.namesUnsound(definition)) {
                    TransformationRules.check(model, transformation, report);
                }
            }
            case DtpDefinition dtp -> DtpRules.check(model, dtp, report);
            case ChainDefinition chain -> ChainRules.check(chain, report);
        }
        return report.problems();
    }

    /** A name clash is reported on the new object; if both are new, on the store. */
    private static void checkNamespace(Model active, Model model, Definition definition, ProblemReport report) {
        for (ObjectKind kind : ObjectKind.values()) {
            ObjectId rival = new ObjectId(kind, definition.name());
            if (kind != definition.kind()
                    && kind.sharesNamespaceWith(definition.kind())
                    && model.find(rival).isPresent()
                    && active.find(definition.id()).isEmpty()
                    && (active.find(rival).isPresent() || kind == ObjectKind.SOURCE)) {
                report.add(
                        ProblemCode.DUPLICATE,
                        Place.NAME,
                        "There is already a " + rival + ". Sources and stores cannot share a name.");
            }
        }
    }
}
