package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.RangeLine;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowClasses;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Storage;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the {@link RowTest}s for rows that hold the given columns. */
record RowTests(List<Term> columns) {

    /** Whether the condition has nothing that only the database can work out. */
    static boolean canTest(Criterion criterion) {
        return criterion.all(SelectQuery.class).isEmpty()
                && criterion.all(Criterion.IsNull.class).isEmpty()
                && criterion.all(Term.class).stream().allMatch(RowTests::isAtHand);
    }

    private static boolean isAtHand(Term term) {
        return switch (term) {
            case Term.Column ignored -> true;
            case Term.Constant ignored -> true;
            case Term.Parameter ignored -> true;
            case Term.Aggregate ignored -> false;
            case Term.Choice ignored -> false;
            case Term.Operation ignored -> false;
        };
    }

    RowTest of(Criterion criterion) {
        return switch (criterion) {
            case Criterion.Comparison comparison -> comparison(comparison);
            case Criterion.Like like -> like(like);
            case Criterion.OneOf oneOf -> oneOf(oneOf);
            case Criterion.InRanges in -> new RangesTest(in);
            case Criterion.Not not -> {
                RowTest operand = of(not.operand());
                yield (row, parameters) -> !operand.passes(row, parameters);
            }
            case Criterion.All all -> firstWith(false, all.parts());
            case Criterion.Any any -> firstWith(true, any.parts());
            case Criterion.IsNull ignored -> throw needsDatabase(criterion);
            case Criterion.Exists ignored -> throw needsDatabase(criterion);
            case Criterion.Subquery ignored -> throw needsDatabase(criterion);
        };
    }

    private static IllegalArgumentException needsDatabase(Criterion criterion) {
        return new IllegalArgumentException("Only the database can test " + criterion);
    }

    private RowTest like(Criterion.Like like) {
        Operand value = operand(like.value());
        Operand pattern = operand(like.pattern());
        return (row, parameters) ->
                LikePattern.matches(pattern.text(row, parameters), like.escape(), value.text(row, parameters));
    }

    /** AND ends at the first part that fails, OR at the first that holds. */
    private RowTest firstWith(boolean decisive, List<Criterion> parts) {
        RowTest[] tests = parts.stream().map(this::of).toArray(RowTest[]::new);
        if (tests.length == 1) {
            return tests[0];
        }
        return (row, parameters) -> {
            for (RowTest test : tests) {
                if (test.passes(row, parameters) == decisive) {
                    return decisive;
                }
            }
            return !decisive;
        };
    }

    private RowTest comparison(Criterion.Comparison comparison) {
        Criterion.Relation relation = comparison.relation();
        Operand left = operand(comparison.left());
        Operand right = operand(comparison.right());
        if (relation == Criterion.Relation.EQ && comparison.left().type().storage() == Storage.TEXT) {
            return (row, parameters) -> left.text(row, parameters).equals(right.text(row, parameters));
        }
        RowComparison order = RowComparison.of(
                comparison.left().type(), left.slot(), comparison.right().type(), right.slot());
        return (row, parameters) ->
                relation.holds(order.compare(left.holder(row, parameters), right.holder(row, parameters)));
    }

    private RowTest oneOf(Criterion.OneOf oneOf) {
        FieldType type = oneOf.value().type();
        if (type.storage() == Storage.FLOAT64
                || !RowComparison.haveOneForm(type, oneOf.values().get(0).type())) {
            return firstWith(
                    true,
                    oneOf.values().stream()
                            .<Criterion>map(
                                    value -> new Criterion.Comparison(oneOf.value(), Criterion.Relation.EQ, value))
                            .toList());
        }
        Set<Object> values = oneOf.values().stream().map(Term.Constant::value).collect(Collectors.toSet());
        Operand operand = operand(oneOf.value());
        return (row, parameters) ->
                values.contains(operand.holder(row, parameters).get(operand.slot()));
    }

    private Operand operand(Term term) {
        return switch (term) {
            case Term.Constant constant -> {
                Row holder = RowClasses.instantiate(List.of(constant.type().storage()));
                holder.set(0, constant.value());
                yield new Operand(holder, false, 0);
            }
            case Term.Parameter parameter -> new Operand(null, true, parameter.slot());
            case Term.Column ignored -> column(term);
            case Term.Aggregate ignored -> column(term);
            case Term.Choice ignored -> column(term);
            case Term.Operation ignored -> column(term);
        };
    }

    private Operand column(Term term) {
        return new Operand(null, false, columns.indexOf(term));
    }

    private record Operand(@Nullable Row constant, boolean parameter, int slot) {
        Row holder(Row row, Row parameters) {
            if (constant != null) {
                return constant;
            }
            return parameter ? parameters : row;
        }

        String text(Row row, Row parameters) {
            return holder(row, parameters).text(slot);
        }
    }

    /** Keeps the test for the lines that it saw last, since a ranges table seldom changes. */
    private final class RangesTest implements RowTest {
        private final Criterion.InRanges in;
        private Object lines = List.of();
        private RowTest test = (row, parameters) -> true;

        RangesTest(Criterion.InRanges in) {
            this.in = in;
        }

        @Override
        public boolean passes(Row row, Row parameters) {
            Object current = parameters.object(in.slot());
            if (!current.equals(lines)) {
                test = of(RangeLine.criterion(in, (List<?>) current));
            }
            lines = current;
            return test.passes(row, parameters);
        }
    }
}
