package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Iteration;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks VALUE for structures and tables. */
record ValueConstructorChecker(CheckContext context) {
    Value check(Constructor.Value value, Type type, List<Step> steps) {
        Expression base = value.base();
        if (base == null && value.items().isEmpty()) {
            return Operands.initial(type);
        }
        if (!type.isComposite()) {
            throw CheckAborted.expected(value.at(), "a structure or table for VALUE with content", type);
        }
        Value result = context.fresh(type, steps);
        if (base != null) {
            steps.add(Operands.assign(result, context.values().read(base, type), base.at()));
        }
        fill(result, value, steps);
        return result;
    }

    /** For a type that is not known. */
    void checkOperands(Constructor.Value value) {
        IterationChecker iterations = new IterationChecker(context);
        iterations.lets(value.lets(), new ArrayList<>());
        Optional.ofNullable(value.base()).ifPresent(base -> context.values().read(base, Generic.UNKNOWN));
        iterations.repeat(value.iterations(), () -> {
            for (Constructor.Item item : value.items()) {
                Expression operand = switch (item) {
                    case Constructor.Assign assign -> assign.value();
                    case Constructor.Line line -> line.value();
                    case Constructor.LinesOf lines -> lines.table();
                };
                context.values().read(operand, Generic.UNKNOWN);
            }
            return List.of();
        });
    }

    /**
     * ABAP builds the value in the variable that it is assigned to, so an operand that names the variable sees it half
     * built, and BASE with the same table only appends. Null where building it apart gives the same, and for a FOR over
     * the variable's own rows, which ABAP would have deleted by then.
     */
    @Nullable
    Step inPlace(Value target, String name, Constructor.Value value) {
        Expression base = value.base();
        TypeSpec.Named spec = value.type();
        boolean extended = base != null && NameChecker.isNamed(base, name);
        boolean overOwnRows = value.iterations().stream()
                .anyMatch(iteration -> !(iteration instanceof Iteration.Counting) && mentions(iteration, name));
        boolean complete =
                target.type() instanceof Structure || (target.type() instanceof TableType table && !table.isGeneric());
        if (!complete
                || overOwnRows
                || !(extended || mentions(value.items(), name))
                || (spec != null && !context.types().completeOrReject(spec).equals(target.type()))) {
            return null;
        }
        return context.inNewScope(() -> {
            List<Step> steps = new ArrayList<>();
            new IterationChecker(context).lets(value.lets(), steps);
            if (!extended) {
                steps.add(
                        base == null
                                ? Operands.clear(target)
                                : Operands.assign(target, context.values().read(base, target.type()), base.at()));
            }
            fill(target, value, steps);
            return new Step.At(0, steps);
        });
    }

    private static boolean mentions(Object syntax, String name) {
        return SyntaxTrees.all(syntax, Expression.Variable.class).stream()
                .anyMatch(use -> use.name().equals(name));
    }

    /** Adds the constructor's content to a structure or table. */
    private void fill(Value result, Constructor.Value value, List<Step> steps) {
        if (result.type() instanceof TableType) {
            steps.addAll(new IterationChecker(context).repeat(value.iterations(), () -> lines(result, value.items())));
            return;
        }
        for (Constructor.Item item : value.items()) {
            if (!(item instanceof Constructor.Assign assign)
                    || !value.iterations().isEmpty()) {
                throw CheckAborted.expected(value.at(), "a table for lines in parentheses", result.type());
            }
            Value component = Operands.component(result, assign.component());
            steps.add(new Step.Assign(component, context.values().as(assign.value(), component.type())));
        }
    }

    private List<Step> lines(Value table, List<Constructor.Item> items) {
        List<Step> steps = new ArrayList<>();
        Map<String, Constructor.Item> common = new LinkedHashMap<>();
        for (Constructor.Item item : items) {
            switch (item) {
                case Constructor.Assign assign -> common.put(assign.component().text(), assign);
                case Constructor.LinesOf lines ->
                    steps.add(new RowAdditionChecker(context)
                            .addLines("constructLines", table, lines.table(), lines.range()));
                case Constructor.Line written -> {
                    Expression line = withCommon(written.value(), common.values());
                    Value row = context.values()
                            .read(line, TableOperands.typeOf(table).row());
                    steps.add(Calls.run(
                            TableChanges.class, "construct", table, TableOperands.newLine(table, row, line.at())));
                }
            }
        }
        if (steps.isEmpty() && !common.isEmpty()) {
            throw CheckAborted.fault(
                    ((Constructor.Assign) items.get(0)).component().at(),
                    "The rows of a table must each be in parentheses.");
        }
        return steps;
    }

    private static Expression withCommon(Expression line, Collection<Constructor.Item> common) {
        if (common.isEmpty() || !(line instanceof Constructor.Value value)) {
            return line;
        }
        List<Constructor.Item> items =
                Stream.concat(common.stream(), value.items().stream()).toList();
        return new Constructor.Value(value.at(), value.type(), value.lets(), value.base(), value.iterations(), items);
    }
}
