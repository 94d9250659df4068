package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.text.Bits;
import dev.loadstone.abap.runtime.text.Bytes;
import dev.loadstone.abap.runtime.text.Ranges;
import dev.loadstone.abap.runtime.text.TextComparisons;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.InvalidValue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A dynamic WHERE for one execution of its statement. As in a written one, the right operands are read only once. */
public final class RowCondition {

    private final Run run;
    private final String text;
    private final VisibleData visible;
    private final DataFinder variables;
    private final Cell sampleRow;
    private final Equalities equalities;
    private final Predicate<Cell> test;
    private boolean restricted;

    RowCondition(
            Run run,
            String text,
            @Nullable Condition condition,
            VisibleData visible,
            DataFinder variables,
            Table table) {
        this.run = run;
        this.text = text;
        this.visible = visible;
        this.variables = variables;
        sampleRow = table.cellOf(table.newLine());
        equalities = new Equalities(table);
        test = condition == null ? row -> true : required(condition);
    }

    /** After the first row, the loop visits only those that meet the equalities. */
    public boolean holds(Cursor loop) {
        if (!restricted) {
            equalities.restrict(loop);
            restricted = true;
        }
        return test.test(loop.table().cellOf(loop.rowToRead()));
    }

    static AbapException faulty(String text, String reason) {
        return new AbapException(
                StandardExceptions.FAULTY_WHERE, "The condition " + InvalidValue.quote(text) + " is faulty: " + reason);
    }

    private AbapException unsupported(String what) {
        return AbapException.fatal(what + " is not supported in a dynamic WHERE: " + InvalidValue.quote(text));
    }

    /** For a part that every row must meet. */
    private Predicate<Cell> required(Condition condition) {
        if (condition instanceof Condition.And and) {
            return required(and.left()).and(required(and.right()));
        }
        if (condition instanceof Condition.Comparison equal
                && equal.relation() == Condition.Relation.EQ
                && equal.left() instanceof Expression.Variable column) {
            equalities.add(column.name(), comparand(column, equal.right()));
        }
        return testOf(condition);
    }

    private Predicate<Cell> testOf(Condition condition) {
        return switch (condition) {
            case Condition.Not not -> testOf(not.operand()).negate();
            case Condition.And and -> testOf(and.left()).and(testOf(and.right()));
            case Condition.Or or -> testOf(or.left()).or(testOf(or.right()));
            case Condition.Equivalent both -> {
                Predicate<Cell> left = testOf(both.left());
                Predicate<Cell> right = testOf(both.right());
                yield row -> left.test(row) == right.test(row);
            }
            case Condition.Comparison comparison ->
                onColumn(
                        comparison.left(),
                        relation(comparison.relation(), comparand(comparison.left(), comparison.right())));
            case Condition.Between range ->
                onColumn(
                        range.value(),
                        relation(Condition.Relation.GE, comparand(range.value(), range.low()))
                                .and(relation(Condition.Relation.LE, comparand(range.value(), range.high()))));
            case Condition.InRanges in -> {
                if (in.ranges() instanceof Expression.Operation) {
                    throw unsupported("A call or constructor");
                }
                Table ranges = (Table)
                        known(variables.body(in.ranges()), "a table of ranges").get();
                yield onColumn(in.value(), value -> Ranges.contain(run, value, ranges));
            }
            case Condition.Is is -> onColumn(is.value(), state(is.state()));
            case Condition.InstanceOf ignored -> throw unsupported("IS INSTANCE OF");
            case Condition.Predicate ignored -> throw unsupported("A call");
            case Condition.Dynamic ignored -> throw unsupported("A further dynamic condition");
        };
    }

    private Predicate<Cell> state(Condition.State state) {
        return switch (state) {
            case INITIAL -> Cell::isInitial;
            case BOUND -> reference -> ((Cell) reference.as(referenceType(reference))).isBound();
            case ASSIGNED, SUPPLIED -> throw faulty(text, "IS " + state + " tests no component");
        };
    }

    private Reference referenceType(Cell operand) {
        if (operand.type() instanceof Reference type) {
            return type;
        }
        throw faulty(text, "IS BOUND needs a reference");
    }

    private Predicate<Cell> relation(Condition.Relation relation, Cell right) {
        return switch (relation) {
            case EQ -> left -> Comparisons.cells(left, right) == 0;
            case LT -> left -> Comparisons.cells(left, right) < 0;
            case GT -> left -> Comparisons.cells(left, right) > 0;
            case CO -> left -> TextComparisons.containsOnly(run, left.padded(), right.padded());
            case CA -> left -> TextComparisons.containsAny(run, left.padded(), right.padded());
            case CS -> left -> TextComparisons.containsString(run, left.padded(), right.text());
            case CP -> {
                String pattern = TextComparisons.pattern(right.text(), right.width());
                yield left -> TextComparisons.coversPattern(run, left.padded(), left.width(), pattern);
            }
            case BYTE_CO -> left -> TextComparisons.containsOnly(run, characters(left), characters(right));
            case BYTE_CA -> left -> TextComparisons.containsAny(run, characters(left), characters(right));
            case BYTE_CS -> left -> TextComparisons.containsBytes(run, characters(left), characters(right));
            case O -> left -> Bits.areOnes(hexadecimal(left), hexadecimal(right));
            case Z -> left -> Bits.areZeros(hexadecimal(left), hexadecimal(right));
            case M -> left -> Bits.areMixed(hexadecimal(left), hexadecimal(right));
            case BYTE_CN -> relation(Condition.Relation.BYTE_CO, right).negate();
            case BYTE_NA -> relation(Condition.Relation.BYTE_CA, right).negate();
            case BYTE_NS -> relation(Condition.Relation.BYTE_CS, right).negate();
            case NE -> relation(Condition.Relation.EQ, right).negate();
            case GE -> relation(Condition.Relation.LT, right).negate();
            case LE -> relation(Condition.Relation.GT, right).negate();
            case CN -> relation(Condition.Relation.CO, right).negate();
            case NA -> relation(Condition.Relation.CA, right).negate();
            case NS -> relation(Condition.Relation.CS, right).negate();
            case NP -> relation(Condition.Relation.CP, right).negate();
        };
    }

    private String hexadecimal(Cell operand) {
        if (!Generic.XSEQUENCE.admits(operand.type())) {
            throw faulty(text, "A comparison of bytes or bits needs type x or xstring");
        }
        return (String) operand.as(Scalar.XSTRING);
    }

    private String characters(Cell operand) {
        return Bytes.asCharacters(hexadecimal(operand));
    }

    private Predicate<Cell> onColumn(Expression column, Predicate<Cell> check) {
        Cell sample = sampleOf(column);
        int slot = column instanceof Expression.Variable plain && sampleRow.type() instanceof Structure line
                ? line.slotOf(plain.name())
                : -1;
        if (slot >= 0) {
            return row -> check.test(Cell.at((Row) row.get(), slot, sample.type()));
        }
        return row -> {
            Cell value = visible.within(row).find(column);
            if (!value.isBound()) {
                throw AbapException.fatal("In the condition " + InvalidValue.quote(text)
                        + ", a row's reference is initial or does not lead to the name after it");
            }
            return check.test(value);
        };
    }

    private Cell sampleOf(Expression column) {
        return known(visible.within(sampleRow).find(beforeArrow(column)), "a component of the rows");
    }

    /** The part of a name that even a row with initial references has. */
    private static Expression beforeArrow(Expression name) {
        if (!(name instanceof Expression.Designator designator)) {
            return name;
        }
        return switch (designator) {
            case Expression.Attribute attribute -> beforeArrow(attribute.base());
            case Expression.Dereference content -> beforeArrow(content.base());
            case Expression.Component component -> beforeArrow(component.base(), name);
            case Expression.Substring part -> beforeArrow(part.base(), name);
            case Expression.TableBody body -> beforeArrow(body.base(), name);
            case Expression.Variable ignored -> name;
            case Expression.StaticAttribute ignored -> name;
            case Expression.TableLine ignored -> name;
        };
    }

    private static Expression beforeArrow(Expression base, Expression whole) {
        Expression start = beforeArrow(base);
        return start.equals(base) ? whole : start;
    }

    private Cell comparand(Expression column, Expression value) {
        if (!Calculation.applies(value)) {
            return operand(value);
        } else if (sampleOf(column).type() instanceof Scalar type) {
            return new Calculation(type, this::operand).result(value);
        }
        throw unsupported("A calculation for a structure, or for what a reference points to,");
    }

    private Cell operand(Expression operand) {
        return switch (operand) {
            case Expression.TextLiteral literal ->
                Cell.of(
                        Chars.trimmed(literal.value()),
                        Scalar.character(Math.max(1, literal.value().length())));
            case Expression.StringLiteral literal -> Cell.of(literal.value(), Scalar.STRING);
            case Expression.NumberLiteral literal -> DataFinder.number(literal);
            case Expression.Designator name ->
                known(variables.find(name), "a literal or a known variable").copy();
            case Expression.Operation ignored -> throw unsupported("A call, constructor or string expression");
            case Expression.InlineDeclaration ignored -> throw unsupported("A declaration");
        };
    }

    private Cell known(Cell found, String expected) {
        if (!found.isBound()) {
            throw faulty(text, "an operand is not " + expected);
        }
        return found;
    }
}
