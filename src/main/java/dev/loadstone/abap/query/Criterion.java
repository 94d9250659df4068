package dev.loadstone.abap.query;

import dev.loadstone.model.value.FieldType;
import java.util.List;

/** A condition in a query. The terms that it compares are both numbers, both dates, both times or both text. */
public sealed interface Criterion extends QueryPart {
    static Criterion always() {
        return new All(List.of());
    }

    /** The conditions that must all hold for this one to hold. */
    default List<Criterion> conjuncts() {
        return List.of(this);
    }

    record Comparison(Term left, Relation relation, Term right) implements Criterion {
        @Override
        public List<Term> parts() {
            return List.of(left, right);
        }
    }

    /** The escape is one character, or empty. */
    record Like(Term value, Term pattern, String escape) implements Criterion {
        @Override
        public List<Term> parts() {
            return List.of(value, pattern);
        }
    }

    /** The values are of one type, and there is at least one. */
    record OneOf(Term value, List<Term.Constant> values) implements Criterion {
        @Override
        public List<Term> parts() {
            return List.of(value);
        }
    }

    /** The parameter at the slot is a list of {@link RangeLine}s whose bounds have the given type. */
    record InRanges(Term value, int slot, FieldType boundType) implements Criterion {
        @Override
        public List<Term> parts() {
            return List.of(value);
        }
    }

    record IsNull(Term value) implements Criterion {
        @Override
        public List<Term> parts() {
            return List.of(value);
        }
    }

    record Exists(SelectQuery query) implements Criterion {
        @Override
        public List<SelectQuery> parts() {
            return List.of(query);
        }
    }

    record Subquery(Term value, Relation relation, Quantifier quantifier, SelectQuery query) implements Criterion {
        @Override
        public List<QueryPart> parts() {
            return List.of(value, query);
        }
    }

    record Not(Criterion operand) implements Criterion {
        @Override
        public List<Criterion> parts() {
            return List.of(operand);
        }
    }

    record All(List<Criterion> parts) implements Criterion {
        @Override
        public List<Criterion> conjuncts() {
            return parts.stream().flatMap(part -> part.conjuncts().stream()).toList();
        }
    }

    record Any(List<Criterion> parts) implements Criterion {}

    enum Quantifier {
        ONE,
        ANY,
        ALL
    }

    enum Relation {
        EQ,
        NE,
        LT,
        LE,
        GT,
        GE;

        /** Whether it holds between two values that compare with this sign. */
        public boolean holds(int sign) {
            return switch (this) {
                case EQ -> sign == 0;
                case NE -> sign != 0;
                case LT -> sign < 0;
                case LE -> sign <= 0;
                case GT -> sign > 0;
                case GE -> sign >= 0;
            };
        }
    }
}
