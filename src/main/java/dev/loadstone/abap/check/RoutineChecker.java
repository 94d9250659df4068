package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.formula.FormulaChecker;
import dev.loadstone.abap.formula.FormulaScope;
import dev.loadstone.abap.formula.FormulaTexts;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.optimize.Prefetching;
import dev.loadstone.abap.runtime.host.FilterRanges;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks each kind of routine in its surroundings, and gives it the steps by which it meets the engine. */
public final class RoutineChecker {

    private final Compilation compilation;
    private final String object;
    private final Scope global;
    private final List<Subprogram> entries = new ArrayList<>();
    private final List<Subprogram> rules = new ArrayList<>();
    private @Nullable Structure ruleSource;

    /** The object is the one that problems are reported for. */
    public RoutineChecker(Compilation compilation, String object) {
        this.compilation = compilation;
        this.object = object;
        global = compilation.classes().transformation().scope();
    }

    /** The routines checked so far, in order, once everything that they call has been checked too. */
    public List<Subprogram> finish() {
        compilation.procedures().checkBodies();
        compilation.settleNamedTables();
        if (compilation.isSound()) {
            List<Subprogram> routines = List.copyOf(entries);
            List<Subprogram> written = List.copyOf(compilation.program().subprograms());
            compilation.areas().link(routines);
            new SharedInputs(compilation).passByReference();
            if (compilation.buffering() == DtpDefinition.Buffering.AUTO) {
                prefetch(written);
            }
            // Last, so that no rehearsal runs a constructor.
            ClassConstructors constructors = new ClassConstructors(compilation.program());
            compilation.classes().all().forEach(owner -> constructors.runBeforeUse(owner, written));
            routines.forEach(
                    routine -> constructors.runFirst(compilation.classes().transformation(), routine));
        }
        return List.copyOf(entries);
    }

    /** If the rules have anything to read ahead, their rehearsal becomes the last entry. */
    private void prefetch(List<Subprogram> written) {
        Prefetching prefetching = new Prefetching(compilation.program());
        if (ruleSource != null) {
            prefetching.beforeRules(rules, ruleSource).ifPresent(entries::add);
        }
        prefetching.apply(written);
    }

    /** A program whose top-level data is global, as in a report. */
    public void snippet(String code) {
        SourceUnit part = own(Place.SNIPPET);
        RoutineSignature routine = new RoutineSignature(compilation, part, global, global, Variable.Lifetime.WORKER);
        entries.add(routine.check(compilation.parse(part, code)));
    }

    /** A routine of unknown kind: the names of every kind are there, with types that allow anything. */
    public void pasted(String code) {
        compilation.listAllNeeds();
        new SharedNames(compilation).declareForAnyRoutine();
        SourceUnit part = own(Place.of("routine"));
        List<Statement> statements = BwFrames.open(compilation.parse(part, code));
        List<Procedure.Method> framed = BwFrames.routines(statements);
        entries.add(new RoutineSignature(compilation, part, global, global, Variable.Lifetime.WORKER)
                .check(statements.stream()
                        .filter(statement -> framed.stream()
                                .noneMatch(routine -> routine.at().equals(statement.at())))
                        .toList()));
        framed.forEach(routine -> entries.add(inTransformation(part.where()).check(routine.body())));
    }

    public void library(LibraryDefinition library) {
        if (library.include()) {
            return;
        }
        compilation.procedures().skipBodiesOfOtherLibraries();
        compilation.libraries().open(library, SourceUnit.Origin.OWN);
        new LibraryClashes(compilation).report(library, own(Place.CODE));
    }

    public void area(AreaDefinition area) {
        new AreaChecker(compilation, area).check();
    }

    /** Declares what all routines of a transformation share, and checks its global parts. */
    public void globals(TransformationPlan plan) {
        compilation.dictionary().noteTransformation(plan);
        new SharedNames(compilation).declareForTransformation(plan, global);
        for (RoutineKind kind : List.of(RoutineKind.GLOBAL, RoutineKind.GLOBAL_2)) {
            SourceUnit part = own(kind.where());
            Variable.Lifetime lifetime =
                    kind == RoutineKind.GLOBAL ? Variable.Lifetime.PACKAGE : Variable.Lifetime.WORKER;
            new GlobalPartChecker(compilation)
                    .check(part, compilation.parse(part, plan.definition().routine(kind)), global, lifetime);
        }
    }

    /** The start, end or expert routine. */
    public void packageRoutine(TransformationPlan plan, RoutineKind kind) {
        RoutineSignature routine = inTransformation(kind.where());
        Structure source = Structure.ofPackage(plan.sourceFields());
        Structure target = Structure.ofPackage(plan.targetFields());
        routine.abortFlag();
        if (kind != RoutineKind.END) {
            Value rows = routine.givenPackage("SOURCE_PACKAGE", source);
            routine.offer("<SOURCE_FIELDS>", source, Variable.Form.POINTER);
            routine.offer("SOURCE_FIELDS", source, Variable.Form.VALUE);
            if (kind == RoutineKind.START) {
                routine.giveWithHeader("DATA_PACKAGE", rows);
                routine.giveWithHeader("DATAPAK", rows);
                routine.offerCount("RECORD_ALL", rows);
                routine.returnPackage(rows);
            }
        }
        if (kind != RoutineKind.START) {
            routine.returnPackage(
                    kind == RoutineKind.END
                            ? routine.givenPackage("RESULT_PACKAGE", target)
                            : routine.give("RESULT_PACKAGE", TableType.standard(target)));
            routine.offer("<RESULT_FIELDS>", target, Variable.Form.POINTER);
            routine.offer("RESULT_FIELDS", target, Variable.Form.VALUE);
        }
        entries.add(routine.check(plan.definition().routine(kind)));
    }

    /** A formula or field routine. */
    public void rule(TransformationPlan plan, RulePlan rule) {
        RoutineSignature routine = inTransformation(rule.where());
        Structure sourceType = Structure.ofPackage(plan.sourceFields());
        Value source = new Value.Aliased(Calls.method(Calls.EXCHANGE, "source", sourceType));
        Value target =
                new Value.Aliased(Calls.method(Calls.EXCHANGE, "target", Structure.ofPackage(plan.targetFields())));
        Value field = new Value.Component(
                target, Field.indexOf(plan.targetFields(), rule.target().name()));
        FieldType type = rule.target().type();
        // Cut to the field's length first, 0000000042 would be 0000 instead of 0042.
        boolean pads = type.alpha() && rule.derivation() instanceof Rule.Formula;
        Value result = routine.give("RESULT", pads ? Scalar.STRING : field.type());
        routine.finishWith(new Step.Assign(
                field,
                pads
                        ? Calls.function(
                                FormulaTexts.class,
                                "intoAlphaField",
                                field.type(),
                                result,
                                Calls.integer(type.length()))
                        : result));
        switch (rule.derivation()) {
            case Rule.Formula(String code) -> formula(plan, routine, code, source, result);
            case Rule.Routine(String code) -> fieldRoutine(routine, code, source, sourceType);
            case Rule.Direct ignored -> throw withoutCode(rule);
            case Rule.Constant ignored -> throw withoutCode(rule);
            case Rule.FromLookup ignored -> throw withoutCode(rule);
            case Rule.Initial ignored -> throw withoutCode(rule);
            case Rule.NoUpdate ignored -> throw withoutCode(rule);
        }
    }

    private static IllegalArgumentException withoutCode(RulePlan rule) {
        return new IllegalArgumentException(rule.where() + " has no code");
    }

    private void formula(TransformationPlan plan, RoutineSignature routine, String code, Value source, Value result) {
        Map<String, FormulaScope.LookupRow> lookups = new HashMap<>();
        plan.lookups()
                .forEach(lookup -> lookups.put(
                        lookup.name().id(),
                        new FormulaScope.LookupRow(
                                lookupRow(plan, lookups.size()),
                                compilation.model().readableFields(lookup.store()).stream()
                                        .map(Field::name)
                                        .toList())));
        entries.add(routine.check(context -> FormulaChecker.check(
                code,
                result,
                new FormulaScope(
                        source,
                        lookups,
                        plan.definition().lookups().keySet(),
                        new Value.Var(compilation.program().sy())),
                problem -> compilation.report(context.part(), problem))));
    }

    private void fieldRoutine(RoutineSignature routine, String code, Value source, Structure sourceType) {
        routine.giveSourceRow(source, List.of("SOURCE_FIELDS", "COMM_STRUCTURE", "TRAN_STRUCTURE"));
        routine.giveConstant("RECORD_NO", new Value.Component(source, sourceType.size() - 1));
        routine.abortFlag();
        routine.finishWith(Step.when(
                new Value.Not(Operands.isInitial(routine.give("RETURNCODE", Scalar.INT))),
                Calls.run(Calls.EXCHANGE, "skipRow")));
        Subprogram checked = routine.check(code);
        entries.add(checked);
        rules.add(checked);
        ruleSource = sourceType;
    }

    /** The row that the lookup at that place of the plan gave for the current source row. */
    static Value lookupRow(TransformationPlan plan, int index) {
        return new Value.Aliased(Calls.method(
                Calls.EXCHANGE, "lookup", Structure.of(plan.lookups().get(index).fields()), Calls.integer(index)));
    }

    /** A source's exit. It sees nothing of a transformation that it is compiled with. */
    public void exit(Name source, List<Field> fields, String code, SourceUnit.Origin origin) {
        SourceUnit part = new SourceUnit(origin, source.toString(), Place.EXIT);
        entries.add(new ExitChecker(compilation, part, source, fields).check(code));
    }

    /** A DTP's filter routine, which gives back the rows of {@code l_t_range}. */
    public void filter(Name field, String code) {
        RoutineSignature routine = RoutineSignature.alone(compilation, own(Place.filter(field)));
        Value ranges = routine.give("L_T_RANGE", TableType.standard(FilterRanges.LINE));
        routine.giveWithHeader("L_T_RANGE", ranges);
        routine.giveConstant(
                "I_FIELDNM", Operands.convert(TextOperands.text(field.id()), Scalar.character(Name.MAX_LENGTH)));
        routine.failUnlessInitial("P_SUBRC");
        routine.returnPackage(ranges);
        entries.add(routine.check(code));
    }

    private RoutineSignature inTransformation(Place where) {
        return new RoutineSignature(
                compilation, own(where), global, new Scope(new Scope(global)), Variable.Lifetime.CALL);
    }

    private SourceUnit own(Place where) {
        return new SourceUnit(SourceUnit.Origin.OWN, object, where);
    }
}
