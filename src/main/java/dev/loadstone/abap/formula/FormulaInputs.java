package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.Formula;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The fields that formulas name. */
public final class FormulaInputs {
    private FormulaInputs() {}

    /** In the order of the text; none if it cannot be parsed. */
    public static List<RuleInput> of(String code) {
        Set<RuleInput> inputs = new LinkedHashSet<>();
        Deque<Formula> waiting = new ArrayDeque<>();
        Optional.ofNullable(AbapSyntax.parseFormula(code).formula()).ifPresent(waiting::push);
        while (!waiting.isEmpty()) {
            Formula formula = waiting.pop();
            if (formula instanceof Formula.FieldName name && !name.field().contains("-")) {
                String lookup = name.lookup();
                inputs.add(new RuleInput(
                        lookup == null ? null : Name.of(FormulaScope.plain(lookup)),
                        Name.of(FormulaScope.plain(name.field()))));
            }
            List<Formula> parts = partsOf(formula);
            IntStream.range(0, parts.size()).forEach(index -> waiting.push(parts.get(parts.size() - 1 - index)));
        }
        return List.copyOf(inputs);
    }

    private static List<Formula> partsOf(Formula formula) {
        return switch (formula) {
            case Formula.Binary binary -> List.of(binary.left(), binary.right());
            case Formula.Unary unary -> List.of(unary.operand());
            case Formula.Call call -> call.arguments();
            case Formula.Numeral ignored -> List.of();
            case Formula.Text ignored -> List.of();
            case Formula.FieldName ignored -> List.of();
        };
    }

    /** The plan with only those fields in its lookups' rows that rules read, which keeps the buffers small. */
    public static TransformationPlan narrowed(TransformationPlan plan) {
        Set<RuleInput> read = plan.groups().stream()
                .flatMap(List::stream)
                .map(RulePlan::derivation)
                .distinct()
                .flatMap(rule -> rule instanceof Rule.Formula formula
                        ? of(formula.code()).stream()
                        : RuleInput.copiedBy(rule).stream())
                .collect(Collectors.toSet());
        return plan.withLookups(plan.lookups().stream()
                .map(lookup -> lookup.withFields(lookup.fields().stream()
                        .filter(field -> read.contains(new RuleInput(lookup.name(), field.name())))
                        .toList()))
                .toList());
    }
}
