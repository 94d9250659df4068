package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.opensql.dynamic.NamedTables;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.query.TablesRead;
import dev.loadstone.abap.runtime.FieldSpellings;
import dev.loadstone.model.check.ImplicitDependencies;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What all the texts that are checked together share. */
public final class Compilation {
    private final Program program = new Program();
    private final Scope root = new Scope(null);
    private final Model model;
    private final List<Field> nearFields;
    private final DtpDefinition.Buffering buffering;
    private final Dictionary dictionary;
    private final Procedures procedures = new Procedures(this);
    private final ClassRegistry classes = new ClassRegistry(this);
    private final MethodDispatch dispatch = new MethodDispatch(procedures);
    private final TypeClasses typeClasses = new TypeClasses(this);
    private final AreaRegistry areas = new AreaRegistry(this);
    private final Libraries libraries;
    private final Set<LocatedProblem> findings = new LinkedHashSet<>();
    private final List<SourceUnit> parts = new ArrayList<>();
    private final Set<Variable> readOnly = new HashSet<>();
    private final Set<Name> storesRead = new TreeSet<>();
    private final CodeLiterals literals = new CodeLiterals();
    private final TablesRead tablesRead = new TablesRead();
    private final NamedTables namedTables;
    private Set<Name> storesNamed = Set.of();
    private final FieldSpellings spellings = new FieldSpellings(new HashSet<>());
    private boolean listsAllNeeds;

    /** The near fields are those among which {@code /BI0/OI...} is looked for first. */
    public Compilation(Model model, List<Field> nearFields, DtpDefinition.Buffering buffering) {
        this(model, nearFields, buffering, false);
    }

    private Compilation(Model model, List<Field> nearFields, DtpDefinition.Buffering buffering, boolean inFullLayout) {
        this.nearFields = nearFields;
        this.model = model;
        this.buffering = buffering;
        dictionary = new Dictionary(model, new BwTables(model, inFullLayout), nearFields);
        namedTables = new NamedTables(dictionary.tables());
        libraries = new Libraries(this);
        SystemNames.declare(root, program);
    }

    /**
     * A second try, if the code misses a component such as RECORDMODE. Other code does without them in the rows of BW's
     * tables, since MOVE-CORRESPONDING from such a row would clear the record mode of a result.
     */
    public Optional<Compilation> withTechnicalComponents() {
        boolean missed = findings.stream()
                .flatMap(finding -> finding.problem().subjects().stream().limit(1))
                .anyMatch(BwTables::isTechnical);
        return missed ? Optional.of(new Compilation(model, nearFields, buffering, true)) : Optional.empty();
    }

    public Program program() {
        return program;
    }

    public Model model() {
        return model;
    }

    public DtpDefinition.Buffering buffering() {
        return buffering;
    }

    /** By text, then by line. */
    public List<LocatedProblem> findings() {
        return findings.stream()
                .sorted(Comparator.<LocatedProblem>comparingInt(finding -> parts.indexOf(finding.part()))
                        .thenComparing(finding -> finding.problem().at()))
                .toList();
    }

    public Set<Name> storesRead() {
        return Collections.unmodifiableSet(storesRead);
    }

    public ImplicitDependencies needs() {
        Stream<ObjectId> stores = storesRead.stream().map(store -> new ObjectId(ObjectKind.STORE, store));
        Stream<ObjectId> called = parts.stream()
                .filter(part -> part.origin() == SourceUnit.Origin.LIBRARY)
                .map(part -> AreaClasses.isOne(part.object())
                        ? new ObjectId(ObjectKind.AREA, AreaClasses.areaOf(part.object()))
                        : new ObjectId(ObjectKind.LIBRARY, Name.of(part.object())));
        Stream<ObjectId> code = Stream.concat(
                called,
                program.inclusions().libraries().stream().map(library -> new ObjectId(ObjectKind.LIBRARY, library)));
        return new ImplicitDependencies(
                        Stream.concat(stores, code).collect(Collectors.toSet()),
                        Set.of(),
                        libraries.searches(),
                        areas.access(),
                        namedTables.reachesAll())
                .and(dictionary.needs())
                .and(searchForNamedStores());
    }

    /** A store that is created later may be one that a literal names. */
    private ImplicitDependencies searchForNamedStores() {
        Set<Name> names = storesNamed;
        return names.isEmpty()
                ? ImplicitDependencies.NONE
                : new ImplicitDependencies(
                        Set.of(),
                        Set.of(),
                        List.of(found -> found.kind() == ObjectKind.STORE && names.contains(found.name())));
    }

    CodeLiterals literals() {
        return literals;
    }

    TablesRead tablesRead() {
        return tablesRead;
    }

    NamedTables namedTables() {
        return namedTables;
    }

    /** Once all code is checked: the stores that its literals name count as read by its dynamic SELECTs. */
    void settleNamedTables() {
        if (program.hasDynamicSelects()) {
            storesNamed = literals.stores();
            storesNamed.forEach(name -> model.findStore(name).ifPresent(store -> noteRead(store.name())));
            namedTables.settle(storesRead.stream().map(model::store).toList(), literals.computesTables());
        }
    }

    void noteRead(Name store) {
        storesRead.add(store);
    }

    Scope root() {
        return root;
    }

    Dictionary dictionary() {
        return dictionary;
    }

    Procedures procedures() {
        return procedures;
    }

    ClassRegistry classes() {
        return classes;
    }

    MethodDispatch dispatch() {
        return dispatch;
    }

    TypeClasses typeClasses() {
        return typeClasses;
    }

    AreaRegistry areas() {
        return areas;
    }

    Libraries libraries() {
        return libraries;
    }

    /** Parses a text, and takes its place in the order of the findings. */
    List<Statement> parse(SourceUnit part, String code) {
        return accept(part, AbapSyntax.parse(code, libraries.includes()));
    }

    List<Statement> accept(SourceUnit part, ParsedCode parsed) {
        parts.add(part);
        parsed.problems().forEach(problem -> report(part, problem));
        TextSurvey survey = TextSurvey.of(parsed);
        dictionary.noteTables(survey.namesInQueries());
        literals.add(parsed.statements());
        if (!part.isBuiltIn() && survey.mentionsRecordMode()) {
            program.noteRecordModeIn(part.whereInLoad());
        }
        spellings.prefixed().addAll(survey.prefixedTexts());
        return parsed.statements();
    }

    void report(SourceUnit part, CodeProblem problem) {
        if (!parts.contains(part)) {
            parts.add(part);
        }
        findings.add(new LocatedProblem(part, program.inclusions().atStatement(problem)));
    }

    boolean hasProblemAt(SourceUnit part, Position at) {
        Position shown = program.inclusions().outermost(at);
        return findings.stream()
                .anyMatch(finding ->
                        finding.part().equals(part) && finding.problem().at().equals(shown));
    }

    /** It is whole once all texts are checked. */
    FieldSpellings spellings() {
        return spellings;
    }

    /** For a report of what code needs: each unknown name of a statement is a problem, not only the first. */
    void listAllNeeds() {
        listsAllNeeds = true;
    }

    boolean listsAllNeeds() {
        return listsAllNeeds;
    }

    void protect(Variable variable) {
        readOnly.add(variable);
    }

    boolean protectsCopies() {
        return readOnly.stream().anyMatch(variable -> !variable.isPointer());
    }

    boolean isProtected(Variable variable) {
        return readOnly.contains(variable);
    }

    /** Whether code can be generated: nothing is faulty, here or in what is used. */
    public boolean isSound() {
        return findings.isEmpty();
    }
}
