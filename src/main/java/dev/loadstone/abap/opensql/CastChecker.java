package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.FieldType.Kind;
import java.util.List;

/** Checks a CAST in a query. */
record CastChecker(HostScope abap) {

    Term cast(SqlExpression.Cast cast, Term value) {
        FieldType from = value.type();
        FieldType to = target(cast, from);
        if (!isAllowed(from, to)) {
            throw abap.fault(CodeProblem.syntax(cast.at(), "CAST cannot make type " + to + " of type " + from + "."));
        }
        return new Term.Operation(Term.Operator.CAST, List.of(value), to);
    }

    private FieldType target(SqlExpression.Cast cast, FieldType from) {
        String name = cast.type().text();
        return switch (name) {
            case "INT1", "INT2", "INT4" -> FieldType.INT;
            case "INT8" -> FieldType.INT8;
            case "FLTP" -> FieldType.FLOAT;
            case "DATS" -> FieldType.DATE;
            case "TIMS" -> FieldType.TIME;
            case "CLNT" -> FieldType.character(3);
            case "LANG" -> FieldType.character(1);
            case "CUKY" -> FieldType.character(5);
            case "CHAR", "UNIT", "SSTRING" ->
                FieldType.character(length(cast, characters(from), FieldType.MAX_TEXT_LENGTH));
            case "NUMC" -> FieldType.numc(length(cast, characters(from), FieldType.MAX_TEXT_LENGTH));
            case "DEC", "CURR", "QUAN" -> decimal(cast, from);
            default ->
                throw abap.fault(CodeProblem.unsupported(cast.type().at(), "CAST to " + name + " is not supported."));
        };
    }

    private FieldType decimal(SqlExpression.Cast cast, FieldType from) {
        int length = length(cast, Math.min(digits(from), FieldType.MAX_DIGITS), FieldType.MAX_DIGITS);
        int decimals = switch (cast.sizes().size()) {
            case 0 -> from.scale();
            case 1 -> 0;
            default -> cast.sizes().get(1);
        };
        if (decimals > length) {
            throw abap.fault(CodeProblem.syntax(cast.at(), "This type has more decimals than digits."));
        }
        return FieldType.dec(length, decimals);
    }

    private int length(SqlExpression.Cast cast, int ofOperand, int most) {
        int length = cast.sizes().isEmpty() ? ofOperand : cast.sizes().getFirst();
        if (length < 1 || length > most) {
            throw abap.fault(
                    CodeProblem.syntax(cast.at(), "Expected a length from 1 to " + most + " for " + cast.type() + "."));
        }
        return length;
    }

    private static int digits(FieldType type) {
        return switch (type.kind()) {
            case INT -> 10;
            case INT8 -> 19;
            case DEC, CHAR, NUMC, STRING, FLOAT, DATE, TIME -> Scalar.of(type).length();
        };
    }

    private static int characters(FieldType type) {
        return type.isNumber() ? digits(type) + (type.scale() > 0 ? 2 : 1) : digits(type);
    }

    private static boolean isAllowed(FieldType from, FieldType to) {
        if (from.kind() == Kind.FLOAT) {
            return to.kind() == Kind.FLOAT;
        }
        boolean longEnough = from.kind() == Kind.STRING || digits(from) >= digits(to);
        return switch (to.kind()) {
            case INT, INT8, DEC, FLOAT -> from.isNumber() || from.kind() == Kind.NUMC;
            case CHAR, STRING -> true;
            case NUMC -> !from.isNumber() && longEnough;
            case DATE -> !from.isNumber() && from.kind() != Kind.TIME && longEnough;
            case TIME -> !from.isNumber() && from.kind() != Kind.DATE && longEnough;
        };
    }
}
