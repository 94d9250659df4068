package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.abap.type.TypeRules;
import dev.loadstone.data.row.Row;
import java.math.BigDecimal;
import java.util.List;

/** Orders values. */
public final class Comparisons {
    private Comparisons() {}

    /** Compares two values of one type. Data references are only equal or not. */
    public static int compare(Object left, Object right, Type type) {
        return switch (type.storage()) {
            case TEXT ->
                type.is(Scalar.Kind.C)
                        ? Chars.compare((String) left, (String) right)
                        : ((String) left).compareTo((String) right);
            case INT32, INT64 -> Long.compare(((Number) left).longValue(), ((Number) right).longValue());
            case FLOAT64 -> Double.compare((Double) left + 0.0, (Double) right + 0.0);
            case DECIMAL -> ((BigDecimal) left).compareTo((BigDecimal) right);
            case OBJECT ->
                switch (type.category()) {
                    case STRUCTURE -> structures((Row) left, (Row) right, (Structure) type);
                    case TABLE -> tables((Table) left, (Table) right);
                    case SCALAR, REFERENCE, GENERIC, INTERNAL ->
                        left.equals(right) ? 0 : Instance.rankOf(left) < Instance.rankOf(right) ? -1 : 1;
                };
        };
    }

    private static int structures(Row left, Row right, Structure type) {
        for (int slot = 0; slot < type.size(); slot++) {
            int order = slots(left, right, slot, type.typeAt(slot));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    static int slots(Row left, Row right, int slot, Type type) {
        return switch (type.storage()) {
            case INT32 -> Integer.compare(left.int32(slot), right.int32(slot));
            case INT64 -> Long.compare(left.int64(slot), right.int64(slot));
            case TEXT -> compare(left.text(slot), right.text(slot), type);
            case FLOAT64, DECIMAL, OBJECT -> compare(left.get(slot), right.get(slot), type);
        };
    }

    /** Compares values of any two types. */
    public static int cells(Cell left, Cell right) {
        Type one = left.type();
        Type other = right.type();
        if ((one instanceof Structure && one.isCompatibleWith(other))
                || (one instanceof Reference && other instanceof Reference)) {
            return compare(left.get(), right.get(), one);
        }
        Type common = asField(one) instanceof Scalar first && asField(other) instanceof Scalar second
                ? TypeRules.comparison(first, second)
                : switch (one.category()) {
                    case TABLE -> TableType.ANY;
                    case SCALAR, STRUCTURE, REFERENCE, GENERIC, INTERNAL -> longer(one, other);
                };
        return compare(comparand(left, other, common), comparand(right, one, common), common);
    }

    /** The shorter of two structures, or a field that meets one, is filled up. */
    private static Type longer(Type one, Type other) {
        return other instanceof Structure
                        && (!(one instanceof Structure) || Descriptions.bytesOf(other) > Descriptions.bytesOf(one))
                ? other
                : one;
    }

    private static Object comparand(Cell operand, Type other, Type common) {
        if (operand.type() instanceof Scalar own && other instanceof Scalar otherScalar) {
            Scalar first = TypeRules.comparand(own, otherScalar);
            return Conversions.convert(operand.as(first), first, common);
        }
        return operand.as(common);
    }

    /** A structure of text fields counts as one text field. */
    public static Type asField(Type type) {
        return type instanceof Structure structure && structure.characterLength() >= 0
                ? Scalar.character(structure.characterLength())
                : type;
    }

    private static int tables(Table left, Table right) {
        if (left.size() != right.size()) {
            return Integer.compare(left.size(), right.size());
        }
        List<Row> these = left.rows();
        List<Row> those = right.rows();
        for (int index = 0; index < these.size(); index++) {
            int order = cells(left.cellOf(these.get(index)), right.cellOf(those.get(index)));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
