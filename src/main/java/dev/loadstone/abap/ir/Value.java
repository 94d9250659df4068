package dev.loadstone.abap.ir;

import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. Every conversion is spelled out. One of a {@link Generic} type evaluates to a {@link Cell}, a
 * structure or table to the object itself, not a copy. Those that {@link #isPlace} can be assigned to and pointed at.
 */
public sealed interface Value {
    Type type();

    boolean isPlace();

    /** Reaches a data object or a part of one, and so may be a place. */
    sealed interface Lvalue extends Value {}

    /** Is never a place. */
    sealed interface Rvalue extends Value {
        @Override
        default boolean isPlace() {
            return false;
        }
    }

    /** In its storage form; an {@link Internal} constant is any object that the generated code needs. */
    record Constant(Type type, Object value) implements Rvalue {}

    /**
     * A variable or, for a pointer, what it stands for.
     *
     * @param frame for a parameter of a subprogram that is being called, the temporary that holds its {@link NewFrame}
     */
    record Var(Variable variable, @Nullable Variable frame) implements Lvalue {
        public Var(Variable variable) {
            this(variable, null);
        }

        @Override
        public Type type() {
            return variable.type();
        }

        @Override
        public boolean isPlace() {
            return true;
        }
    }

    record Component(Value base, int slot) implements Lvalue {
        @Override
        public Type type() {
            return ((Structure) base.type()).typeAt(slot);
        }

        @Override
        public boolean isPlace() {
            return base.isPlace();
        }
    }

    /** Offset and length; a length of -1 means the rest. */
    record Part(Value base, Value offset, Value length, Scalar type) implements Lvalue {
        @Override
        public boolean isPlace() {
            return base.isPlace() && !type.isString();
        }
    }

    /** Marks a structure, table or cell that the runtime gives, such as a table's row, as an existing data object. */
    record Aliased(Value object) implements Lvalue {
        @Override
        public Type type() {
            return object.type();
        }

        @Override
        public boolean isPlace() {
            return true;
        }
    }

    /** The cell of a place, or a new one for any other value. Its type is generic or a reference. */
    record CellOf(Value value, Type type) implements Rvalue {}

    /** What is in a cell or behind a reference, which is known to have the type. */
    record Content(Value cell, Type type) implements Lvalue {
        @Override
        public boolean isPlace() {
            return true;
        }
    }

    record Convert(Value value, Type type) implements Rvalue {}

    /** Both operands have the calculation type: i, int8, {@link Scalar#EXACT}, f or decfloat34. */
    record Arithmetic(Operator operator, Value left, Value right) implements Rvalue {
        @Override
        public Scalar type() {
            return (Scalar) left.type();
        }
    }

    /** Both operands have the comparison type, but for their lengths. */
    record Compare(Relation relation, Value left, Value right) implements Test {}

    record Not(Value operand) implements Test {}

    record And(Value left, Value right) implements Test {}

    record Or(Value left, Value right) implements Test {}

    record IsAssigned(Variable pointer) implements Test {}

    /** Only the chosen value is evaluated. */
    record Choice(Value condition, Value chosen, Value otherwise) implements Rvalue {
        @Override
        public Type type() {
            return chosen.type();
        }
    }

    /** A method of the runtime; see {@link Calls}. */
    record Call(java.lang.reflect.Method method, List<Value> arguments, Type type) implements Rvalue {}

    /** The steps, which must not jump out, and then the result. */
    record Computed(List<Step> steps, Value result) implements Rvalue {
        @Override
        public Type type() {
            return result.type();
        }
    }

    /** The position of the first row that has the key, in the terms of {@link Search}. */
    record Find(Value table, KeyValues key) implements Rvalue {
        @Override
        public Type type() {
            return Scalar.INT;
        }
    }

    /** A frame for a call, whose parameters are then set; see {@link Step.Invoke}. */
    record NewFrame(Subprogram subprogram) implements Rvalue {
        @Override
        public Type type() {
            return new Internal(Frame.class);
        }
    }

    /** The {@link Run}. */
    record CurrentRun() implements Rvalue {
        @Override
        public Type type() {
            return new Internal(Run.class);
        }
    }

    sealed interface Test extends Rvalue {
        @Override
        default Type type() {
            return Internal.BOOLEAN;
        }
    }

    /** One value per column, in the column's type. */
    record KeyValues(Search search, List<Column> columns, List<Value> values) {}

    enum Relation {
        EQ("=="),
        NE("!="),
        LT("<"),
        LE("<="),
        GT(">"),
        GE(">=");

        private final String java;

        Relation(String java) {
            this.java = java;
        }

        public String java() {
            return java;
        }
    }
}
