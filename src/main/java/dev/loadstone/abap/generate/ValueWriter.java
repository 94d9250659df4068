package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.number.Decimals;
import dev.loadstone.abap.runtime.number.Floats;
import dev.loadstone.abap.runtime.number.Integers;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Storage;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes expressions. */
record ValueWriter(Writers out) {
    String write(Value value) {
        return out.methods().expression(out.names().of(value.type()), code(value));
    }

    private String code(Value value) {
        return switch (value) {
            case Value.Constant constant -> constant(constant);
            case Value.Var var -> out.places().read(var);
            case Value.Component component -> {
                Value base = component.type().isComposite() ? component.base() : RowReads.onlyReading(component.base());
                String slot = write(base) + ".f" + component.slot();
                yield component.type().storage() == Storage.OBJECT ? out.unboxed(slot, component.type()) : slot;
            }
            case Value.Part part -> {
                String type = out.names().constant(part.base().type());
                yield out.call(
                        Chars.class, "part", write(part.base()), type, write(part.offset()), write(part.length()));
            }
            case Value.Aliased aliased -> write(aliased.object());
            case Value.CellOf cell ->
                cell.type() instanceof Reference
                        ? out.places().address(cell.value())
                        : out.places().cell(cell.value());
            case Value.Content content -> {
                String cell = out.places().cellOf(content);
                yield content.type() instanceof Generic ? cell : out.unboxed(cell + ".get()", content.type());
            }
            case Value.Convert convert -> new ConversionWriter(out).write(convert.value(), convert.type());
            case Value.Arithmetic arithmetic -> arithmetic(arithmetic);
            case Value.Test test -> test(test);
            case Value.Choice choice ->
                "(" + write(choice.condition()) + " ? " + write(choice.chosen()) + " : " + write(choice.otherwise())
                        + ")";
            case Value.Call call -> call(call);
            case Value.Computed computed ->
                out.methods()
                        .function(
                                out.names().of(value.type()),
                                out.steps(computed.steps()) + "return " + write(computed.result()) + ";");
            case Value.Find find -> find(find);
            case Value.NewFrame frame -> "new " + out.names().of(frame.subprogram()) + "(run, g)";
            case Value.CurrentRun ignored -> "run";
        };
    }

    private String constant(Value.Constant constant) {
        Object value = constant.value();
        if (value instanceof Boolean truth) {
            return (truth ? "" : "!") + out.names().of(Run.class) + ".ALWAYS";
        }
        if (value instanceof Integer || value instanceof Long) {
            return "(" + value + (value instanceof Long ? "L)" : ")");
        }
        if (value instanceof Double number) {
            return "Double.longBitsToDouble(" + Double.doubleToLongBits(number) + "L)";
        }
        return out.names().constant(value, out.names().of(constant.type()));
    }

    private String arithmetic(Value.Arithmetic arithmetic) {
        String method = arithmetic.operator().name().toLowerCase(Locale.ROOT);
        String left = write(arithmetic.left());
        String right = write(arithmetic.right());
        return switch (arithmetic.type().storage()) {
            case INT32, INT64 -> out.call(Integers.class, method, left, right);
            case FLOAT64 -> out.call(Floats.class, method, left, right);
            case DECIMAL ->
                out.call(Decimals.class, method, left, right, out.names().constant(arithmetic.type()));
            case TEXT, OBJECT -> throw new IllegalArgumentException(arithmetic.type() + " is no calculation type");
        };
    }

    private String test(Value.Test test) {
        return switch (test) {
            case Value.Not not -> "!(" + write(not.operand()) + ")";
            case Value.And and -> "(" + write(and.left()) + " && " + write(and.right()) + ")";
            case Value.Or or -> "(" + write(or.left()) + " || " + write(or.right()) + ")";
            case Value.IsAssigned assigned ->
                out.places().isAssigned(assigned.pointer(), out.places().field(new Value.Var(assigned.pointer())));
            case Value.Compare compare -> compare(compare);
        };
    }

    private String compare(Value.Compare compare) {
        Type type = compare.left().type();
        String left = write(compare.left());
        String right = write(compare.right());
        String relation = " " + compare.relation().java() + " ";
        boolean equality = compare.relation() == Value.Relation.EQ || compare.relation() == Value.Relation.NE;
        if (type.storage() == Storage.TEXT && equality) {
            return "(" + (compare.relation() == Value.Relation.NE ? "!" : "") + left + ".equals(" + right + "))";
        }
        String order = switch (type.storage()) {
            case INT32, INT64, FLOAT64 -> left + relation + right;
            case TEXT, DECIMAL ->
                (type.is(Scalar.Kind.C)
                                ? out.call(Chars.class, "compare", left, right)
                                : left + ".compareTo(" + right + ")")
                        + relation + "0";
            case OBJECT ->
                out.call(Comparisons.class, "compare", left, right, out.names().constant(type)) + relation + "0";
        };
        return type.is(Scalar.Kind.EXACT)
                ? new PackedWriter(out).compare(compare, "(" + order + ")")
                : "(" + order + ")";
    }

    private String call(Value.Call call) {
        java.lang.reflect.Method method = call.method();
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        List<Value> given =
                call.arguments().subList(isStatic ? 0 : 1, call.arguments().size());
        Class<?>[] parameters = method.getParameterTypes();
        int fixed = parameters.length - (method.isVarArgs() ? 1 : 0);
        List<String> arguments = new ArrayList<>();
        for (int index = 0; index < fixed; index++) {
            String code = write(given.get(index));
            arguments.add(
                    parameters[index] == Object.class
                            ? out.boxed(code, given.get(index).type())
                            : code);
        }
        if (method.isVarArgs()) {
            arguments.add(array(parameters[fixed].getComponentType(), given.subList(fixed, given.size())));
        }
        String receiver = isStatic
                ? out.names().of(method.getDeclaringClass())
                : write(call.arguments().get(0));
        String code = receiver + "." + method.getName() + "(" + String.join(", ", arguments) + ")";
        boolean exact = call.type().equals(Internal.VOID)
                || method.getReturnType().isPrimitive()
                || out.names().of(method.getReturnType()).equals(out.names().of(call.type()));
        return exact ? code : out.unboxed(code, call.type());
    }

    private String array(Class<?> element, List<Value> values) {
        String type = out.names().of(element);
        List<String> items = values.stream()
                .map(value -> element == Object.class ? out.boxed(write(value), value.type()) : write(value))
                .toList();
        if (items.stream().mapToInt(item -> item.length() + 8).sum() < 2000) {
            return "new " + type + "[] {" + String.join(", ", items) + "}";
        }
        String array = out.names().fresh("t");
        out.methods().add(type + "[] " + array + ";");
        List<String> stores = IntStream.range(0, items.size())
                .mapToObj(index -> array + "[" + index + "] = " + items.get(index) + ";\n")
                .toList();
        return out.methods()
                .function(
                        type + "[]",
                        array + " = new " + type + "[" + items.size() + "];"
                                + out.methods().block(stores) + "return " + array + ";");
    }

    /** The probe is made once per worker, unless a key value could run this very search again. */
    private String find(Value.Find find) {
        Structure line = ((TableType) find.table().type()).line();
        String type = out.names().of(line);
        String fresh = out.places().initial(line);
        String probe = out.names().fresh("t");
        String obtain;
        if (IrTrees.all(find, Step.Invoke.class).isEmpty()) {
            out.globalMembers().add(type + " " + probe + ";");
            probe = "g." + probe;
            obtain = "if (" + probe + " == null) " + probe + " = " + fresh + ";\n";
        } else {
            out.methods().add(type + " " + probe + ";");
            obtain = probe + " = " + fresh + ";\n";
        }
        String search = out.names().constant(find.key().search());
        return out.methods()
                .function(
                        "int",
                        obtain + fill(probe, find.key()) + "return " + search + ".find(run, " + write(find.table())
                                + ", " + probe + ");");
    }

    String fill(String probe, Value.KeyValues key) {
        List<String> stores = new ArrayList<>();
        for (int index = 0; index < key.columns().size(); index++) {
            Column column = key.columns().get(index);
            String value = write(key.values().get(index));
            stores.add(
                    column.isDirect()
                            ? probe + ".f" + column.path().get(0) + " = " + value + ";\n"
                            : out.call(
                                            Data.class,
                                            "put",
                                            probe,
                                            out.names().constant(column),
                                            out.boxed(value, column.type()))
                                    + ";\n");
        }
        return out.methods().block(stores);
    }
}
