package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.opensql.HostScope.HostValue;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.select.SqlValues;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the ABAP data in a statement into constants and parameters. */
final class HostArguments {
    private final HostScope abap;
    private final List<HostArgument> arguments = new ArrayList<>();

    HostArguments(HostScope abap) {
        this.abap = abap;
    }

    List<HostArgument> all() {
        return List.copyOf(arguments);
    }

    /** For comparison with a value of the given type, or with none. */
    Term term(Expression expression, @Nullable FieldType beside) {
        HostValue host = abap.value(expression);
        FieldType type = beside == null ? SqlTypes.of(host.type()) : SqlTypes.beside(beside, host.type());
        Object constant = host.constant();
        if (constant != null && host.type() instanceof Scalar scalar) {
            return constant(expression.at(), constant, scalar, type);
        }
        arguments.add(new HostArgument(host, type, HostArgument.Use.VALUE));
        return new Term.Parameter(arguments.size() - 1, type);
    }

    /** For a number of rows or characters. */
    Term count(Expression expression) {
        HostValue host = abap.value(expression);
        if (host.constant() instanceof Integer count && count >= 0) {
            return new Term.Constant(FieldType.INT, count);
        }
        arguments.add(new HostArgument(host, FieldType.INT, HostArgument.Use.COUNT));
        return new Term.Parameter(arguments.size() - 1, FieldType.INT);
    }

    Criterion ranges(Term value, Expression table) {
        HostValue host = abap.ranges(table);
        FieldType type = SqlTypes.beside(value.type(), host.type());
        arguments.add(new HostArgument(host, type, HostArgument.Use.RANGES));
        return new Criterion.InRanges(value, arguments.size() - 1, type);
    }

    /** Its row is a structure of elementary components, or else the one column TABLE_LINE. */
    TableSource.OfHost source(int number, Expression table) {
        HostValue host = abap.source(table);
        TableType type = (TableType) host.type();
        List<Structure.Component> components = type.row() instanceof Structure row
                ? row.components()
                : List.of(new Structure.Component(TableType.TABLE_LINE, type.row()));
        List<Field> fields =
                components.stream().map(component -> field(component, table)).toList();
        if (Set.copyOf(Field.names(fields)).size() < fields.size()) {
            throw abap.fault(CodeProblem.unsupported(
                    table.at(), "A table after FROM cannot have components that differ only by /BIC/."));
        }
        List<Name> key = type.key().stream()
                .flatMap(column -> column.path().isEmpty()
                        ? fields.stream()
                        : Stream.of(fields.get(column.path().getFirst())))
                .map(Field::name)
                .toList();
        arguments.add(new HostArgument(host, FieldType.STRING, HostArgument.Use.ROWS));
        return new TableSource.OfHost(number, arguments.size() - 1, fields, key);
    }

    private Field field(Structure.Component component, Expression table) {
        if (!(component.type() instanceof Scalar scalar)) {
            throw abap.fault(CodeProblem.syntax(
                    table.at(), "A table after FROM must be flat, but " + component.name() + " is not elementary."));
        } else if (scalar.is(Scalar.Kind.DECFLOAT)) {
            throw abap.fault(CodeProblem.unsupported(
                    table.at(),
                    "A decfloat, such as " + component.name() + ", is not supported in a table after FROM."));
        }
        return new Field(Name.of(component.name()), SqlTypes.of(scalar));
    }

    private Term constant(Position at, Object value, Scalar from, FieldType type) {
        try {
            if (type.isNumber() && type.kind() != FieldType.Kind.FLOAT) {
                return number((BigDecimal) Conversions.convert(value, from, Scalar.DECFLOAT34), type);
            }
            return new Term.Constant(type, SqlValues.convert(value, from, type));
        } catch (AbapException | InvalidValue unfit) {
            throw abap.fault(
                    CodeProblem.syntax(at, "Expected a value of type " + type + ": " + unfit.getMessage() + "."));
        }
    }

    /** A bound need not be a value that the column can hold. */
    private static Term number(BigDecimal number, FieldType column) {
        BigDecimal shortest = number.stripTrailingZeros();
        int integerDigits = switch (column.kind()) {
            case DEC -> column.length() - column.scale();
            case INT -> 9;
            case INT8 -> 18;
            case CHAR, NUMC, STRING, FLOAT, DATE, TIME ->
                throw new IllegalArgumentException(column + " is no fixed point number");
        };
        boolean fits = shortest.scale() <= column.scale() && shortest.precision() - shortest.scale() <= integerDigits;
        FieldType type = fits ? column : SqlTypes.widest(Math.max(0, shortest.scale()));
        return new Term.Constant(type, Numbers.store(type, number));
    }
}
