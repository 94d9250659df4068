package dev.loadstone.data.row;

import dev.loadstone.model.value.Storage;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row or structure. {@link RowClasses} generates one subclass per sequence of storage forms, with public fields
 * {@code f0}, {@code f1} and so on. Generated code uses those fields; other code uses the typed accessors, which box
 * nothing. An accessor of the wrong form throws.
 */
public abstract class Row {
    /** For the internal table of a routine that holds or held the row. A copy does not take it over. */
    public @Nullable Object standing;

    private @Nullable BitSet unsetSlots;

    /** For a target row: the slots that nothing has set, if it has a note of them. A copy of the row has it too. */
    public final @Nullable BitSet unsetSlots() {
        return unsetSlots;
    }

    /** Rows share the set, so it must not change afterwards. */
    public final void setUnsetSlots(@Nullable BitSet slots) {
        unsetSlots = slots;
    }

    public String text(int slot) {
        throw noSuchSlot(slot);
    }

    public void setText(int slot, String value) {
        throw noSuchSlot(slot);
    }

    public int int32(int slot) {
        throw noSuchSlot(slot);
    }

    public void setInt32(int slot, int value) {
        throw noSuchSlot(slot);
    }

    public long int64(int slot) {
        throw noSuchSlot(slot);
    }

    public void setInt64(int slot, long value) {
        throw noSuchSlot(slot);
    }

    public double float64(int slot) {
        throw noSuchSlot(slot);
    }

    public void setFloat64(int slot, double value) {
        throw noSuchSlot(slot);
    }

    public BigDecimal decimal(int slot) {
        throw noSuchSlot(slot);
    }

    public void setDecimal(int slot, BigDecimal value) {
        throw noSuchSlot(slot);
    }

    public Object object(int slot) {
        throw noSuchSlot(slot);
    }

    public void setObject(int slot, Object value) {
        throw noSuchSlot(slot);
    }

    public abstract int size();

    public abstract Storage storage(int slot);

    /** Takes over every slot of a row of the same class. Object slots are shared, not copied. */
    public abstract void assign(Row other);

    /** Object slots are shared, not copied. */
    public abstract Row copy();

    /** The slot's value, boxed. */
    public final Object get(int slot) {
        return switch (storage(slot)) {
            case TEXT -> text(slot);
            case INT32 -> (Object) int32(slot);
            case INT64 -> (Object) int64(slot);
            case FLOAT64 -> (Object) float64(slot);
            case DECIMAL -> decimal(slot);
            case OBJECT -> object(slot);
        };
    }

    public final void set(int slot, Object value) {
        switch (storage(slot)) {
            case TEXT -> setText(slot, (String) value);
            case INT32 -> setInt32(slot, (Integer) value);
            case INT64 -> setInt64(slot, (Long) value);
            case FLOAT64 -> setFloat64(slot, (Double) value);
            case DECIMAL -> setDecimal(slot, (BigDecimal) value);
            case OBJECT -> setObject(slot, value);
        }
    }

    /** Copies one slot from a row of any class, without boxing. */
    public final void take(int slot, Row other, int otherSlot) {
        switch (storage(slot)) {
            case TEXT -> setText(slot, other.text(otherSlot));
            case INT32 -> setInt32(slot, other.int32(otherSlot));
            case INT64 -> setInt64(slot, other.int64(otherSlot));
            case FLOAT64 -> setFloat64(slot, other.float64(otherSlot));
            case DECIMAL -> setDecimal(slot, other.decimal(otherSlot));
            case OBJECT -> setObject(slot, other.object(otherSlot));
        }
    }

    protected final IllegalArgumentException noSuchSlot(int slot) {
        return new IllegalArgumentException("Slot " + slot + " of " + getClass().getName() + " has another form");
    }

    @Override
    public final String toString() {
        return IntStream.range(0, size()).mapToObj(this::get).toList().toString();
    }
}
