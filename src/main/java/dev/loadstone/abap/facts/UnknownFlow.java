package dev.loadstone.abap.facts;

import dev.loadstone.abap.dynamic.DynamicColumns;
import dev.loadstone.abap.dynamic.VisibleData;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The safe answers for code that the analysis cannot follow, such as a recursion. */
record UnknownFlow(TransformationPlan plan, Program program, Map<Place, Subprogram> entries, Obstacle obstacle)
        implements DataFlow {
    @Override
    public CodeFacts code(Place where) {
        Subprogram entry = entries.get(where);
        if (entry == null) {
            return CodeFacts.NONE;
        }
        boolean isEnd = where.equals(RoutineKind.END.where());
        boolean givesSource = where.equals(RoutineKind.START.where()) || where.equals(Place.EXIT);
        Optional<RulePlan> rule = plan.codedRules().stream()
                .filter(coded -> coded.where().equals(where))
                .findFirst();
        boolean isFormula = rule.isPresent() && rule.get().derivation() instanceof Rule.Formula;
        return new CodeFacts(
                names(isEnd ? plan.targetFields() : plan.sourceFields()),
                isFormula ? plan.lookups().stream().map(LookupPlan::name).collect(Collectors.toSet()) : Set.of(),
                rule.map(coded -> Set.of(coded.target().name()))
                        .orElse(names(givesSource ? plan.sourceFields() : plan.targetFields())),
                names(entry, Field.RECORDMODE.id()),
                true,
                true);
    }

    /** Whether the code, or any that it calls, names such a component. */
    private static boolean names(Subprogram entry, String name) {
        List<Subprogram> reached = new ArrayList<>(List.of(entry));
        for (int index = 0; index < reached.size(); index++) {
            IrTrees.all(reached.get(index).body(), Subprogram.class).stream()
                    .distinct()
                    .filter(callee -> !reached.contains(callee))
                    .toList()
                    .forEach(reached::add);
        }
        return namesInText(reached, name)
                || reached.stream()
                        .flatMap(code -> IrTrees.all(code.body(), Value.Component.class).stream())
                        .anyMatch(component -> ((Structure) component.base().type()).slotOf(name) == component.slot());
    }

    /** As in {@code condition = `RECORDMODE = 'X'`}, in code that has a dynamic name or condition. */
    private static boolean namesInText(List<Subprogram> code, String name) {
        List<List<Step>> steps = code.stream()
                .flatMap(each -> Stream.concat(
                        Stream.of(each.body()), each.variables().stream().map(Variable::start)))
                .toList();
        return IrTrees.all(steps, Value.Call.class).stream()
                        .map(call -> call.method().getDeclaringClass())
                        .anyMatch(owner -> owner == VisibleData.class || owner == DynamicColumns.class)
                && IrTrees.all(steps, Value.Constant.class).stream()
                        .anyMatch(constant -> constant.value() instanceof String text
                                && VisibleData.wordsOf(text).contains(name));
    }

    private static Set<Name> names(List<Field> fields) {
        return fields.stream().map(Field::name).collect(Collectors.toSet());
    }

    @Override
    public Set<Name> sourceFieldsOf(Set<Name> targetFields) {
        return targetFields.isEmpty() ? Set.of() : names(plan.sourceFields());
    }

    @Override
    public Set<Name> setByRecordMode() {
        return entries.values().stream().anyMatch(entry -> names(entry, Field.RECORDMODE.id()))
                ? names(plan.targetFields())
                : Set.of();
    }

    @Override
    public Optional<Obstacle> combinesRows() {
        return Optional.of(obstacle);
    }

    @Override
    public boolean combinesValues() {
        return true;
    }

    @Override
    public boolean renumbersRecords() {
        return entries.values().stream().anyMatch(entry -> names(entry, "RECORD"));
    }

    @Override
    public boolean combinesPackages() {
        return program.areaSites().dependsOnOrder()
                || program.globals().stream()
                        .anyMatch(variable -> variable.lifetime() == Variable.Lifetime.WORKER
                                && !variable.isPointer()
                                && !variable.name().isEmpty());
    }

    @Override
    public Optional<Obstacle> notLinear(Set<Name> negatedSourceFields, Set<Name> amounts, Set<Name> steady) {
        return Optional.of(obstacle);
    }
}
