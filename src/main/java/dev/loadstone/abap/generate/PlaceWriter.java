package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.RowStatus;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Field;

/**
 * Writes the declaration of variables, and the reading, writing and addressing of places. A variable is a field: of its
 * own Java type, or a {@link Cell} if it is elementary and either a pointer or pointed at.
 */
record PlaceWriter(Writers out) {
    private boolean isCell(Variable variable) {
        return out.names().isCell(variable);
    }

    /** Adds the variable's field, and returns the statements that begin its life. */
    String declare(Variable variable) {
        JavaNames names = out.names();
        String type = isCell(variable) ? names.of(Cell.class) : names.of(variable.type());
        int number = names.numberOf(variable);
        out.methods().add("public " + type + " v" + number + ";");
        String start;
        if (variable.isPointer()) {
            String failure = out.call(AbapException.class, "unassigned", names.constant(variable.name()));
            out.methods()
                    .add("final %1$s a%2$s() { if (!%4$s) throw %3$s; return v%2$s; }"
                            .formatted(type, number, failure, isAssigned(variable, "v" + number)));
            start = variable.lifetime() == Variable.Lifetime.PACKAGE ? "v" + number + " = null;\n" : "";
        } else if (variable.type() instanceof Internal) {
            start = "";
        } else {
            String value = isCell(variable)
                    ? out.call(Cell.class, "create", names.constant(variable.type()))
                    : initial(variable.type());
            start = "v" + number + " = " + value + ";\n";
        }
        return start + out.steps(variable.start());
    }

    /** A field symbol loses a row that is deleted. */
    String isAssigned(Variable pointer, String field) {
        if (out.names().programCasts() && !pointer.name().startsWith("<")) {
            return out.call(RowStatus.class, "isPresent", field);
        }
        return "(" + field + " != null"
                + (pointer.name().startsWith("<") ? " && !" + out.call(RowStatus.class, "isGone", field) : "") + ")";
    }

    /** The cell that holds the content. */
    String cellOf(Value.Content content) {
        boolean dereferences = content.cell().type() instanceof Reference && !(content.cell() instanceof Value.CellOf);
        return out.value(content.cell()) + (dereferences ? ".target()" : "");
    }

    String initial(Type type) {
        return type instanceof Scalar scalar
                ? out.value(new Value.Constant(type, scalar.initialValue()))
                : out.unboxed(out.call(Data.class, "initial", out.names().constant(type)), type);
    }

    String field(Value.Var var) {
        return out.names().holderOf(var) + "v" + out.names().numberOf(var.variable());
    }

    private String object(Value.Var var) {
        return var.variable().isPointer()
                ? out.names().holderOf(var) + "a" + out.names().numberOf(var.variable()) + "()"
                : field(var);
    }

    String read(Value.Var var) {
        return isCell(var.variable()) && !(var.type() instanceof Generic)
                ? out.unboxed(object(var) + ".get()", var.type())
                : object(var);
    }

    /** A cell to read the value through. */
    String cell(Value value) {
        if (value.type() instanceof Generic) {
            return out.value(value);
        }
        return out.call(
                Cell.class,
                "of",
                out.boxed(out.value(value), value.type()),
                out.names().constant(value.type()));
    }

    /** The cell that is the place itself; for any other value, a new data object. */
    String address(Value place) {
        return switch (place) {
            case Value.CellOf cell -> address(cell.value());
            case Value.Var var when isCell(var.variable()) -> object(var);
            case Value.Content content -> cellOf(content);
            case Value.Part part
            when part.isPlace() ->
                address(part.base()) + ".part(" + out.value(part.offset()) + ", " + out.value(part.length()) + ")";
            case Value.Component component
            when component.isPlace() ->
                out.call(
                        Cell.class,
                        "at",
                        out.value(component.base()),
                        "" + component.slot(),
                        out.names().constant(place.type()));
            case Value.Constant constant -> cell(constant) + ".copy()";
            case Value.Var ignored -> cell(place);
            case Value.Component ignored -> cell(place);
            case Value.Part ignored -> cell(place);
            case Value.Aliased ignored -> cell(place);
            case Value.Rvalue ignored -> cell(place);
        };
    }

    String bind(Step.Bind bind) {
        Value object = bind.object();
        Type type = bind.pointer().type();
        String code;
        if (object == null) {
            code = "null";
        } else if (!type.isComposite()) {
            code = address(object);
        } else {
            code = object instanceof Value.Constant
                    ? out.unboxed(
                            out.call(
                                    Data.class,
                                    "copy",
                                    out.value(object),
                                    out.names().constant(type)),
                            type)
                    : out.value(object);
        }
        return field(bind.pointer()) + " = " + code + ";\n";
    }

    String assign(Value target, Value value) {
        return store(target, target.type() instanceof Generic ? cell(value) : out.value(RowReads.onlyReading(value)));
    }

    private String store(Value target, String code) {
        Type type = target.type();
        return switch (type) {
            case Generic ignored -> out.value(target) + ".assign(run, " + code + ");\n";
            case TableType ignored -> out.value(target) + ".assign(" + code + ");\n";
            case Structure structure ->
                structure.isFlat() && isOutsideTables(target) && Attributes.around(target) == null
                        ? out.value(target) + ".assign(" + code + ");\n"
                        : out.call(
                                        Data.class,
                                        "assignRow",
                                        "run",
                                        out.value(target),
                                        code,
                                        out.names().constant(type)) + ";\n";

            case Scalar ignored -> storeElementary(target, code);
            case Reference ignored -> storeElementary(target, code);
            case Internal ignored -> storeElementary(target, code);
        };
    }

    private String storeElementary(Value target, String code) {
        return switch (target) {
            case Value.Var var when !isCell(var.variable()) -> field(var) + " = " + code + ";\n";
            case Value.Part part
            when IrTrees.isSimple(part.base()) -> {
                String whole = out.names().constant(part.base().type());
                yield store(
                        part.base(),
                        out.call(
                                Chars.class,
                                "withPart",
                                out.value(part.base()),
                                whole,
                                out.value(part.offset()),
                                out.value(part.length()),
                                code));
            }
            case Value.Component component -> component(component, code);

            case Value.Var ignored -> storeInCell(target, code);
            case Value.Part ignored -> storeInCell(target, code);
            case Value.Aliased ignored -> storeInCell(target, code);
            case Value.Content ignored -> storeInCell(target, code);
            case Value.Rvalue ignored -> storeInCell(target, code);
        };
    }

    private String storeInCell(Value target, String code) {
        return address(target) + ".set(run, " + out.boxed(code, target.type()) + ");\n";
    }

    private String component(Value.Component component, String code) {
        String base = out.value(component.base());
        Structure type = (Structure) component.base().type();
        String row = out.names().fresh("r");
        String written = "(" + row + ", " + component.slot() + "); ";
        String notices = (isOutsideTables(component.base()) ? "" : "run.changed" + written)
                + (type.slotOf(Field.RECORD.id()) == type.size() - 1 ? "run.host().written" + written : "");
        String guard = isOutsideTables(component.base()) && Attributes.around(component) == null
                ? ""
                : out.call(RowStatus.class, "requireUnfrozen", row) + "; ";
        return notices.isEmpty() && guard.isEmpty()
                ? base + ".f" + component.slot() + " = " + code + ";\n"
                : "{ %1$s %2$s = %3$s; %7$s%2$s.f%4$s = %5$s; %6$s}\n"
                        .formatted(out.names().of(type), row, base, component.slot(), code, notices, guard);
    }

    /** Whether the structure cannot be a table's row or part of one, so that no index needs to hear of a change. */
    private static boolean isOutsideTables(Value structure) {
        return switch (structure) {
            case Value.Component nested -> isOutsideTables(nested.base());
            case Value.Var var ->
                !var.variable().mayStandForARow() || var.type().equals(SystemFields.TYPE);
            case Value.Part ignored -> false;
            case Value.Aliased ignored -> Attributes.heldBy(structure) != null;
            case Value.Content ignored -> false;
            case Value.Rvalue ignored -> false;
        };
    }
}
