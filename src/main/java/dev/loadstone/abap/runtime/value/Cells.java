package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import org.jspecify.annotations.Nullable;

/** The kinds of {@link Cell}. */
final class Cells {
    private Cells() {}

    static class Whole extends Cell {
        private Object value;
        private boolean frozen;

        Whole(Object value, Type type) {
            super(type);
            this.value = value;
        }

        @Override
        public Object get() {
            return value;
        }

        @Override
        public void set(Run run, Object newValue) {
            if (type() instanceof Structure structure) {
                Data.assignRow(run, (Row) value, (Row) newValue, structure);
            } else if (value instanceof Table table) {
                table.assign((Table) newValue);
            } else if (frozen) {
                throw RowStatus.frozen();
            } else {
                value = newValue;
            }
        }

        /** For a data object that is itself a reference. */
        void pointTo(Cell target) {
            value = target;
        }

        void freeze() {
            frozen = true;
        }

        @Override
        public boolean isBound() {
            return !(value instanceof Row row ? RowStatus.isGone(row) : value instanceof Table table && table.isGone());
        }

        private Object identity() {
            return type().isComposite() ? value : this;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // Two cells are equal if they stand for the same object.
        public boolean equals(@Nullable Object other) {
            return other instanceof Whole whole && identity() == whole.identity();
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(identity());
        }
    }

    /** The result of a calculation with generic operands. */
    static final class Result extends Whole {
        Result(Object value, Scalar type) {
            super(value, type);
        }

        @Override
        public Object as(Type wanted) {
            return Conversions.convertResult(get(), type(), wanted);
        }
    }

    static final class Slot extends Cell {
        private final Row row;
        private final int slot;

        Slot(Row row, int slot, Type type) {
            super(type);
            this.row = row;
            this.slot = slot;
        }

        Row row() {
            return row;
        }

        /** The same slot of another row. */
        Slot in(Row other) {
            return new Slot(other, slot, type());
        }

        @Override
        public Object get() {
            return row.get(slot);
        }

        @Override
        public void set(Run run, Object value) {
            RowStatus.requireUnfrozen(row);
            row.set(slot, value);
            run.changed(row, slot);
            run.host().written(row, slot);
        }

        @Override
        public boolean isBound() {
            return !RowStatus.isGone(row);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Slot cell && row.equals(cell.row) && slot == cell.slot;
        }

        @Override
        public int hashCode() {
            return row.hashCode() + slot;
        }
    }

    static final class Part extends Cell {
        private final Cell base;
        private final Scalar whole;
        private final int offset;
        private final int length;

        Part(Cell base, Scalar whole, int offset, int length) {
            super(whole.part(length));
            this.base = base;
            this.whole = whole;
            this.offset = offset;
            this.length = length;
        }

        @Override
        public Object get() {
            return Chars.part((String) base.as(whole), whole, offset, length);
        }

        @Override
        public void set(Run run, Object value) {
            if (whole.isString()) {
                throw AbapException.fatal("A part of a string cannot be changed");
            }
            base.assign(run, of(Chars.withPart((String) base.as(whole), whole, offset, length, (String) value), whole));
        }

        @Override
        public boolean isBound() {
            return base.isBound();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Part part
                    && base.equals(part.base)
                    && offset == part.offset
                    && length == part.length;
        }

        @Override
        public int hashCode() {
            return base.hashCode() + offset;
        }
    }
}
