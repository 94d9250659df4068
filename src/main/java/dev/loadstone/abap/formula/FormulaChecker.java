package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Formula;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.ParsedFormula;
import dev.loadstone.abap.type.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Turns a formula's text into the steps that set its target. */
public final class FormulaChecker {
    private final FormulaScope scope;
    private final Consumer<CodeProblem> problems;

    private FormulaChecker(FormulaScope scope, Consumer<CodeProblem> problems) {
        this.scope = scope;
        this.problems = problems;
    }

    /** There are no steps if there are problems. */
    public static List<Step> check(String text, Value target, FormulaScope scope, Consumer<CodeProblem> problems) {
        ParsedFormula parsed = AbapSyntax.parseFormula(text);
        parsed.problems().forEach(problems);
        Formula formula = parsed.formula();
        if (formula == null) {
            return List.of();
        }
        try {
            Value value = new FormulaChecker(scope, problems).operand(formula).as(target.type());
            return List.of(new Step.At(formula.at().line(), List.of(new Step.Assign(target, value))));
        } catch (FormulaFault fault) {
            fault.problem().ifPresent(problems);
            return List.of();
        }
    }

    private Operand operand(Formula formula) {
        Position at = formula.at();
        return switch (formula) {
            case Formula.Numeral numeral -> Operators.number(at, numeral.value());
            case Formula.Text text -> new Operand.Plain(at, Calls.string(text.value()));
            case Formula.FieldName field -> new Operand.Plain(at, scope.resolve(field));
            case Formula.Call call -> Functions.find(call).apply(at, operands(call.arguments()));
            case Formula.Binary binary -> {
                List<Operand> sides = operands(List.of(binary.left(), binary.right()));
                yield Operators.binary(binary.operator(), sides.get(0), sides.get(1));
            }
            case Formula.Unary unary -> {
                Operand operand = operand(unary.operand());
                yield unary.operator().equals("NOT")
                        ? new Operand.Plain(at, new Value.Not(operand.as(Internal.BOOLEAN)))
                        : Operators.negative(at, operand);
            }
        };
    }

    /** Checks every part, so that all faults are found in one pass. */
    private List<Operand> operands(List<Formula> parts) {
        List<Operand> operands = new ArrayList<>();
        for (Formula part : parts) {
            try {
                operands.add(operand(part));
            } catch (FormulaFault fault) {
                fault.problem().ifPresent(problems);
            }
        }
        if (operands.size() < parts.size()) {
            throw new FormulaFault(null);
        }
        return operands;
    }
}
