package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import org.jspecify.annotations.Nullable;

/** ASSIGN ... CASTING: a data object's bytes, read and written as another type. */
public final class Casts {
    private static final int MOST_PACKED_BYTES = 16;
    private static final int MOST_DECIMALS = 14;

    private Casts() {}

    /** The generic types c, n, p and x take their length from the data object. */
    public static Cell view(Run run, Cell base, Type wanted) {
        Type type =
                wanted instanceof Generic generic ? sized(generic, base.target().type()) : wanted;
        if (type.equals(base.target().type())) {
            return base;
        }
        String obstacle = obstacle(base.type(), type);
        if (obstacle != null) {
            throw AbapException.fatal(obstacle);
        }
        if (type instanceof Structure structure) {
            Row row = (Row) new MemoryImage(base).read(0, structure);
            CastRow.tie(run, base, row, 0, structure);
            return Cell.of(row, structure);
        }
        return new View(base, type);
    }

    /** CASTING DECIMALS. */
    public static Cell withDecimals(Run run, Cell base, int decimals) {
        Scalar packed = sized(Generic.P, base.target().type());
        if (decimals < 0 || decimals > Math.min(MOST_DECIMALS, packed.length())) {
            throw AbapException.fatal("A number of type " + packed + " cannot have " + decimals + " decimals");
        }
        return view(run, base, Scalar.packed(packed.length(), decimals));
    }

    /** Why a data object cannot be shown as the type, or null. */
    public static @Nullable String obstacle(Type base, Type wanted) {
        if (!MemoryImage.covers(base) || !MemoryImage.covers(wanted)) {
            return "CASTING from type " + base + " to type " + wanted
                    + " is not supported: both must be flat, without decfloat and enumerations";
        }
        return MemoryImage.sizeOf(wanted) > MemoryImage.sizeOf(base)
                ? "CASTING needs " + MemoryImage.sizeOf(wanted) + " bytes for type " + wanted + ", but type " + base
                        + " has only " + MemoryImage.sizeOf(base)
                : null;
    }

    private static Scalar sized(Generic generic, Type base) {
        int size = MemoryImage.sizeOf(base);
        if (generic == Generic.X) {
            return Scalar.bytes(size);
        } else if (generic == Generic.P && size <= MOST_PACKED_BYTES) {
            return Scalar.packed(2 * size - 1, 0);
        } else if (generic != Generic.P && size % 2 == 0) {
            return generic == Generic.N ? Scalar.numc(size / 2) : Scalar.character(size / 2);
        }
        throw AbapException.fatal("CASTING cannot read " + size + " bytes as type " + generic);
    }

    static void write(Run run, Cell base, int offset, Object value, Type type) {
        MemoryImage image = new MemoryImage(base.target());
        image.write(offset, value, type);
        base.set(run, image.read(0, base.type()));
    }

    private static final class View extends Cell {
        private final Cell base;

        View(Cell base, Type type) {
            super(type);
            this.base = base;
        }

        @Override
        public Object get() {
            return new MemoryImage(base).read(0, type());
        }

        @Override
        public void set(Run run, Object value) {
            write(run, base, 0, value, type());
        }

        @Override
        public boolean isBound() {
            return base.isBound();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof View view && base.equals(view.base) && type().equals(view.type());
        }

        @Override
        public int hashCode() {
            return base.hashCode();
        }
    }
}
