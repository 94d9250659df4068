package dev.loadstone.abap.rename;

import dev.loadstone.abap.dynamic.TypeDescriptors;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges the calls that match names only when they run, such as ASSIGN COMPONENT or a move between tables. */
final class DynamicNames {

    enum Verdict {
        SAME,
        /** ASSIGN COMPONENT finds what it found, perhaps by the new name. */
        SAME_COMPONENT,
        DIFFERENT,
        UNKNOWN,
        /** The same, unless the renamed field can reach a generic operand. */
        DOUBTFUL,
        /** The same, unless the renamed field is anywhere in the program. */
        OPEN,
        UNKNOWN_TYPE
    }

    private final Rename rename;
    private boolean lostTrack;
    private boolean metField;

    DynamicNames(Rename rename) {
        this.rename = rename;
    }

    String reason() {
        return "This statement finds fields by their names only when it runs, so it is not known whether it means "
                + rename.from() + ". Give its operands a type, and name the fields in the code.";
    }

    /** Whether something with the renamed field has been handed to a field symbol or parameter that has no type. */
    boolean hasLostTrack() {
        return lostTrack;
    }

    /** Whether any value or object has the renamed field. */
    boolean hasMetField() {
        return metField;
    }

    /** The nodes are of one class. */
    void watch(Object before, Object after) {
        metField |= before instanceof Value old
                ? isRenamed(old.type(), ((Value) after).type())
                : before instanceof Type type && isRenamed(type, (Type) after);
        if (!lostTrack && (before instanceof Value || before instanceof Step.Bind || before instanceof Step.Assign)) {
            List<Type> old = typesAround(before);
            List<Type> now = typesAround(after);
            lostTrack = old.stream().anyMatch(DynamicNames::isOpen)
                    && IntStream.range(0, Math.min(old.size(), now.size()))
                            .anyMatch(index -> isRenamed(old.get(index), now.get(index)));
        }
    }

    private static List<Type> typesAround(Object node) {
        return Stream.concat(Stream.of(node), IrTrees.children(node).stream())
                .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
                .filter(Value.class::isInstance)
                .map(part -> part instanceof Value.Constant constant && constant.value() instanceof Type type
                        ? type
                        : ((Value) part).type())
                .toList();
    }

    private static boolean isOpen(Type type) {
        return switch (type) {
            case Generic ignored -> true;
            case TableType table -> table.isGeneric();
            case Reference reference -> isOpen(reference.target());
            case Structure ignored -> false;
            case Scalar ignored -> false;
            case Internal ignored -> false;
        };
    }

    /** A period such as CALMONTH is written in a form that comes with its name. */
    private static boolean isRenamed(Type before, Type after) {
        return !before.equals(after)
                || (before instanceof Scalar old && !old.conversionExit().equals(((Scalar) after).conversionExit()));
    }

    /** The calls are of one method. */
    Verdict judge(Value.Call before, Value.Call after) {
        List<Value> old = operands(before);
        List<Value> now = operands(after);
        return switch (before.method().getDeclaringClass().getSimpleName() + "."
                + before.method().getName()) {
            case "Correspondence.move" ->
                move(
                        old.get(0).type(),
                        old.get(1).type(),
                        now.get(0).type(),
                        now.get(1).type());
            case "Cell.component" ->
                component(old.get(0).type(), old.get(1), now.get(0).type(), now.get(1));
            case "Cell.required", "Key.named" ->
                old.stream().anyMatch(this::isEitherName) ? Verdict.DOUBTFUL : Verdict.SAME;
            case "GenericTarget.fill", "GenericTarget.fillAll" -> intoGeneric(old, now);
            case "DynamicRead.withData", "DynamicTarget.fillRow" -> Verdict.DOUBTFUL;
            case "DynamicRead.withEntries" ->
                isOpen(old.get(1).type())
                        ? Verdict.DOUBTFUL
                        : old.get(1).type().equals(now.get(1).type()) ? Verdict.SAME : Verdict.UNKNOWN;
            case "WriteFormat.formatTo" -> written(old.get(0).type(), now.get(0).type());
            case "VisibleData.name",
                    "VisibleData.where",
                    "DynamicColumns.sort",
                    "DynamicColumns.find",
                    "DynamicColumns.key",
                    "DynamicColumns.level",
                    "DynamicColumns.transport",
                    "DynamicColumns.differ",
                    "TypeMaking.table" -> Verdict.OPEN;
            case "NamedTypes.type", "NamedTypes.castType" -> isElementary(old.get(1)) ? Verdict.SAME : ofNamedType();
            case "NamedTypes.sample" -> ofNamedType();
            default -> Verdict.SAME;
        };
    }

    private static boolean isElementary(Value name) {
        return name instanceof Value.Constant constant
                && constant.value().toString().matches("(?i)[CNPX]");
    }

    /** The name may be that of any store, source or field. */
    private Verdict ofNamedType() {
        return rename.kind() == ObjectKind.STORE || rename.kind() == ObjectKind.SOURCE
                ? Verdict.UNKNOWN_TYPE
                : Verdict.SAME;
    }

    String reasonOfType() {
        return "This statement finds a type by its name only when it runs, so it is not known whether it means "
                + rename.from() + ". Name the type in a literal.";
    }

    /** Whether the subprogram gives the description of a type, which has the names of its components. */
    static boolean describesType(Subprogram called) {
        return called.name().startsWith("DESCRIBE_BY_")
                && IrTrees.all(called.body(), Value.Call.class).stream()
                        .anyMatch(call -> call.method().getDeclaringClass() == TypeDescriptors.class);
    }

    private static List<Value> operands(Value.Call call) {
        return call.arguments().stream()
                .filter(argument -> !argument.equals(Calls.RUN))
                .map(argument -> argument instanceof Value.CellOf cell ? cell.value() : argument)
                .toList();
    }

    private static Verdict move(Type from, Type to, Type newFrom, Type newTo) {
        if (isOpen(from) || isOpen(to)) {
            return Verdict.DOUBTFUL;
        }
        return matches(from, to).equals(matches(newFrom, newTo)) ? Verdict.SAME : Verdict.DIFFERENT;
    }

    /** For each of the target's components the slot that fills it, and so on for those within. */
    private static List<Object> matches(Type from, Type to) {
        if (from instanceof TableType source && to instanceof TableType target) {
            return matches(source.row(), target.row());
        }
        List<Object> slots = new ArrayList<>();
        if (from instanceof Structure source && to instanceof Structure target) {
            for (Structure.Component component : target.components()) {
                int slot = source.slotMatching(component);
                slots.add(slot < 0 ? List.of() : List.of(slot, matches(source.typeAt(slot), component.type())));
            }
        }
        return slots;
    }

    private Verdict component(Type row, Value which, Type newRow, Value newWhich) {
        if (which.type() instanceof Scalar type && !type.is(Scalar.Kind.C) && !type.is(Scalar.Kind.STRING)) {
            return Verdict.SAME;
        }
        if (isOpen(row)) {
            return which instanceof Value.Constant && !isEitherName(which) ? Verdict.SAME : Verdict.DOUBTFUL;
        }
        if (row.equals(newRow)) {
            return Verdict.SAME;
        }
        if (!(which instanceof Value.Constant name && newWhich instanceof Value.Constant newName)) {
            return Verdict.UNKNOWN;
        }
        return reached(row, name.value().toString())
                        .equals(reached(newRow, newName.value().toString()))
                ? Verdict.SAME_COMPONENT
                : Verdict.DIFFERENT;
    }

    /** The slots that a name such as {@code HEAD-DOC+2} leads through, and its offset and length. */
    private static List<Object> reached(Type row, String name) {
        String path = name.split("[+(]", -1)[0];
        return List.of(
                Optional.ofNullable(TableType.column(row, path.strip())).map(Column::path),
                name.substring(path.length()));
    }

    private boolean isEitherName(Value operand) {
        return operand instanceof Value.Constant constant
                && constant.value() instanceof String text
                && Stream.of(text.strip().split("[-+(]", -1))
                        .map(Name::of)
                        .anyMatch(name -> name.equals(rename.from()) || name.equals(rename.to()));
    }

    /** The operands are the target, the row, its columns, and whether they go by name. */
    private static Verdict intoGeneric(List<Value> old, List<Value> now) {
        if (old.get(3).equals(Calls.FALSE)) {
            return Verdict.SAME;
        }
        return old.get(2).equals(now.get(2)) ? Verdict.DOUBTFUL : Verdict.UNKNOWN;
    }

    private Verdict written(Type before, Type after) {
        if (before instanceof Scalar) {
            return isRenamed(before, after) ? Verdict.DIFFERENT : Verdict.SAME;
        }
        return Scalar.isPeriod(rename.from()) || Scalar.isPeriod(rename.to()) ? Verdict.DOUBTFUL : Verdict.SAME;
    }
}
