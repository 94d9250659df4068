package dev.loadstone.abap.query;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value in a query. */
public sealed interface Term extends QueryPart {
    FieldType type();

    /** The table is named by its {@link TableSource.Table#number}. */
    record Column(int table, Field field) implements Term {
        @Override
        public FieldType type() {
            return field.type();
        }
    }

    /** The value is in the type's storage form. */
    record Constant(FieldType type, Object value) implements Term {}

    /** A slot of the row of parameters that comes with each execution. */
    record Parameter(int slot, FieldType type) implements Term {}

    /** {@code COUNT(*)} has no argument. */
    record Aggregate(
            Summary function, boolean distinct, @Nullable Term argument, FieldType type) implements Term {
        @Override
        public List<Term> parts() {
            return argument == null ? List.of() : List.of(argument);
        }
    }

    record Operation(Operator operator, List<Term> parts, FieldType type) implements Term {}

    /** One branch of a CASE; without {@code otherwise} the other rows get NULL. */
    record Choice(Criterion condition, Term then, @Nullable Term otherwise, FieldType type) implements Term {
        @Override
        public List<QueryPart> parts() {
            return otherwise == null ? List.of(condition, then) : List.of(condition, then, otherwise);
        }
    }

    enum Summary {
        COUNT,
        SUM,
        MIN,
        MAX,
        AVG
    }

    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        NEGATE,
        ABS,
        COALESCE,
        CONCAT,
        LENGTH,
        SUBSTRING,
        LEFT,
        RIGHT,
        /** Of floats. */
        DIVIDE,
        DIV,
        MOD,
        /** Rounds to the decimals of its type. */
        DIVISION,
        CEIL,
        FLOOR,
        ROUND,
        /** To its type. */
        CAST,
        CONCAT_WITH_SPACE,
        INSTR,
        LOWER,
        UPPER,
        LPAD,
        RPAD,
        LTRIM,
        RTRIM,
        REPLACE,
        DATS_IS_VALID,
        DATS_DAYS_BETWEEN,
        DATS_ADD_DAYS,
        DATS_ADD_MONTHS,
        TIMS_IS_VALID;

        /** Whether the database refuses it for some values. */
        public boolean canFail() {
            return this == DIVIDE || this == DIV || this == MOD || this == DIVISION || this == CAST;
        }
    }
}
