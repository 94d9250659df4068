package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.NumberFunctions;
import dev.loadstone.abap.runtime.TimeStamps;
import dev.loadstone.abap.runtime.number.DecimalFunctions;
import dev.loadstone.abap.runtime.number.Decimals;
import dev.loadstone.abap.runtime.number.Floats;
import dev.loadstone.abap.runtime.number.Integers;
import dev.loadstone.abap.runtime.select.Selects;
import dev.loadstone.abap.runtime.select.SqlValues;
import dev.loadstone.abap.runtime.text.Bits;
import dev.loadstone.abap.runtime.text.Escapes;
import dev.loadstone.abap.runtime.text.Ranges;
import dev.loadstone.abap.runtime.text.SearchFunctions;
import dev.loadstone.abap.runtime.text.Templates;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.runtime.text.TextComparisons;
import dev.loadstone.abap.runtime.text.TextFunctions;
import dev.loadstone.abap.runtime.value.Casts;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.DayNumbers;
import dev.loadstone.abap.runtime.value.Descriptions;
import dev.loadstone.abap.runtime.value.Enumerations;
import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.runtime.value.Instances;
import dev.loadstone.abap.runtime.value.NumberConversions;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a rehearsal may run. A call of the runtime that is not listed here is taken to have effects. */
final class Effects {
    /** These change nothing but the system fields, which a rehearsal puts back. */
    private static final Set<Class<?>> HARMLESS_CLASSES = Set.of(
            Bits.class,
            Casts.class,
            Chars.class,
            Comparisons.class,
            Conversions.class,
            DayNumbers.class,
            DecimalFunctions.class,
            Decimals.class,
            Descriptions.class,
            Enumerations.class,
            Escapes.class,
            Floats.class,
            Integers.class,
            NumberConversions.class,
            NumberFunctions.class,
            Operator.class,
            Ranges.class,
            Search.class,
            SearchFunctions.class,
            SqlValues.class,
            Templates.class,
            TextChanges.class,
            TextComparisons.class,
            TextFunctions.class,
            TimeStamps.class);

    private static final Map<Class<?>, Set<String>> HARMLESS_METHODS = Map.of(
            Cell.class,
                    Set.of(
                            "as",
                            "component",
                            "copy",
                            "isBound",
                            "isInitial",
                            "padded",
                            "part",
                            "required",
                            "text",
                            "typed",
                            "width"),
            Cursor.class, Set.of("beginsGroup", "current", "endsGroup", "masked", "position", "row", "table"),
            Data.class, Set.of("copy", "copyRow", "initial", "isInitial", "newRow"),
            Exchange.class, Set.of("packageNumber", "source"),
            Instances.class, Set.of("attribute", "bound", "create", "hasMethodsOf", "isA"),
            Run.class, Set.of("exchange", "setDbcnt", "setFdpos", "setSubrc", "setTabix", "tabix"),
            Selects.class, Set.of("first", "found", "reportPasses", "rows"),
            Table.class, Set.of("cell", "cellOf", "row", "size", "tabix"));

    private static final Set<String> CELL_WRITES = Set.of("assign", "clear", "store");

    private Effects() {}

    /** Whether a value, or a list of values, can be evaluated ahead of its time. */
    static boolean isHarmless(Object node) {
        if (!(node instanceof Value value)) {
            return hasHarmlessParts(node);
        }
        return switch (value) {
            case Value.Computed computed -> isHarmless(computed.result());
            case Value.Call call ->
                isHarmless(call.method().getDeclaringClass(), call.method().getName()) && hasHarmlessParts(call);
            case Value.Constant ignored -> true;
            case Value.Var ignored -> true;
            case Value.NewFrame ignored -> true;
            case Value.CurrentRun ignored -> true;
            case Value.Component ignored -> hasHarmlessParts(value);
            case Value.Part ignored -> hasHarmlessParts(value);
            case Value.Aliased ignored -> hasHarmlessParts(value);
            case Value.Content ignored -> hasHarmlessParts(value);
            case Value.CellOf ignored -> hasHarmlessParts(value);
            case Value.Convert ignored -> hasHarmlessParts(value);
            case Value.Arithmetic ignored -> hasHarmlessParts(value);
            case Value.Test ignored -> hasHarmlessParts(value);
            case Value.Choice ignored -> hasHarmlessParts(value);
            case Value.Find ignored -> hasHarmlessParts(value);
        };
    }

    private static boolean hasHarmlessParts(Object node) {
        return IrTrees.children(node).stream().allMatch(Effects::isHarmless);
    }

    private static boolean isHarmless(Class<?> owner, String method) {
        return HARMLESS_CLASSES.contains(owner)
                || HARMLESS_METHODS.getOrDefault(owner, Set.of()).contains(method);
    }

    /** The place that a simple step writes to or binds, if any. */
    static @Nullable Value target(Step step) {
        return switch (step) {
            case Step.Assign assign -> assign.target();
            case Step.Bind bind -> bind.pointer();
            case Step.Evaluate ignored -> {
                Value.Call write = cellWrite(step);
                yield write == null ? null : write.arguments().get(0);
            }
            case Step.Control ignored -> null;
        };
    }

    /** The values that a simple step evaluates, its target aside. */
    static List<Value> sources(Step step) {
        Value.Call write = cellWrite(step);
        if (write != null) {
            return write.arguments().subList(1, write.arguments().size());
        }
        List<Value> values = IrTrees.children(step).stream()
                .filter(Value.class::isInstance)
                .map(Value.class::cast)
                .toList();
        return target(step) == null ? values : values.subList(1, values.size());
    }

    /** Whether a simple step, once its target is a shadow, changes nothing else. */
    static boolean canRehearse(Step step) {
        Value target = target(step);
        if (!isHarmless(sources(step))) {
            return false;
        } else if (target == null) {
            return step instanceof Step.Evaluate;
        }
        Location location = Location.of(target);
        return location != null && isHarmless(target) && (step instanceof Step.Bind || canShadow(location.variable()));
    }

    /**
     * Whether a copy of its value is cheap, and shares nothing that a rehearsal writes to. What lies behind a reference
     * has no {@link Location}, so it is only read.
     */
    static boolean canShadow(Variable variable) {
        return switch (variable.type()) {
            case Structure structure ->
                structure.components().stream()
                        .noneMatch(component -> component.type().isComposite());
            case Scalar ignored -> true;
            case Reference ignored -> true;
            case Generic ignored -> variable.isPointer();
            case Internal ignored -> !variable.isPointer();
            case TableType ignored -> false;
        };
    }

    static boolean setsSystemFields(Object node) {
        return IrTrees.all(node, Value.Call.class).stream()
                .anyMatch(call -> call.arguments().contains(Calls.RUN)
                        && !Set.of("exchange", "tabix", "contain")
                                .contains(call.method().getName()));
    }

    /** The call, if the node runs a SELECT for one row of parameters. Its last two arguments are the site and that row. */
    static Value.@Nullable Call select(Object node) {
        return node instanceof Value.Call call
                        && call.method().getDeclaringClass() == Selects.class
                        && Set.of("first", "rows").contains(call.method().getName())
                ? call
                : null;
    }

    private static Value.@Nullable Call cellWrite(Step step) {
        return step instanceof Step.Evaluate evaluate
                        && evaluate.value() instanceof Value.Call call
                        && call.method().getDeclaringClass() == Cell.class
                        && CELL_WRITES.contains(call.method().getName())
                ? call
                : null;
    }
}
