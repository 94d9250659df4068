package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Fragment;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A data object with its type: what a generic field symbol, a parameter passed by reference or a data reference stands
 * for. Two cells are equal if they stand for the same data object.
 */
public abstract class Cell {
    /** An initial reference. */
    public static final Cell NONE = new Cell(Internal.OPAQUE) {
        @Override
        public Object get() {
            throw AbapException.fatal("The reference points to nothing");
        }

        @Override
        public void set(Run run, Object value) {
            get();
        }

        @Override
        public boolean isBound() {
            return false;
        }
    };

    private static final Pattern NAME_WITH_PART = Pattern.compile("([^+(]+)(?:\\+(\\d{1,6}))?(?:\\((\\d{1,6})\\))?");

    private final Type type;
    private int areaLock;

    Cell(Type type) {
        this.type = type;
    }

    /** The structure or table itself, or a new data object that holds any other value. */
    public static Cell of(Object value, Type type) {
        return new Cells.Whole(value, value instanceof Table table ? table.type() : type);
    }

    /** One slot of a row. */
    public static Cell at(Row row, int slot, Type type) {
        return type.isComposite() ? of(row.object(slot), type) : new Cells.Slot(row, slot, type);
    }

    /** CREATE DATA. */
    public static Cell create(Type type) {
        return of(Data.initial(type), type);
    }

    public Type type() {
        return type;
    }

    /** The lock under which it was created in an area, or 0. */
    final int areaLock() {
        return areaLock;
    }

    final void setAreaLock(int lock) {
        areaLock = lock;
    }

    public abstract Object get();

    /** Takes a value of the cell's own type. */
    public abstract void set(Run run, Object value);

    public boolean isBound() {
        return true;
    }

    public Object as(Type wanted) {
        return Conversions.convert(get(), type(), wanted);
    }

    public final void assign(Run run, Cell source) {
        set(run, source.as(type() instanceof TableType ? TableType.ANY : type()));
    }

    public final void clear(Run run) {
        set(run, Data.initial(type()));
    }

    public final boolean isInitial() {
        return Data.isInitial(get(), type());
    }

    /** A new data object with the same type and value. */
    public final Cell copy() {
        return of(Data.copy(get(), type()), type());
    }

    /** What a reference points to. */
    public final Cell target() {
        if (!isBound()) {
            throw AbapException.fatal("The reference points to nothing");
        }
        return this;
    }

    /** This cell, if a field symbol or parameter of the given type may stand for it. */
    public final Cell typed(Type wanted) {
        target();
        boolean fits = wanted instanceof Generic generic
                ? generic.admits(type())
                : (wanted instanceof TableType table && table.isGeneric())
                        ? type() instanceof TableType
                        : wanted.isCompatibleWith(type());
        if (!fits) {
            throw AbapException.fatal("Expected a data object of type " + wanted + ", found one of type " + type());
        }
        return this;
    }

    /** As a string, without the trailing blanks of a text field. */
    public final String text() {
        return (String) as(Scalar.STRING);
    }

    /** With the trailing blanks of a text field. */
    public final String padded() {
        int width = width();
        return width < 0 ? text() : Chars.padded(text(), width);
    }

    /** The number of characters that the cell holds, or -1 if that is not fixed. */
    public final int width() {
        return Chars.width(type());
    }

    /** Takes the result of a text statement. */
    public final void store(Run run, String text) {
        if (type() instanceof Scalar scalar && !scalar.isNumeric()) {
            set(run, Chars.stored(text, scalar));
        } else {
            assign(run, of(text, Scalar.STRING));
        }
    }

    /** The part at an offset; a length of -1 means the rest. */
    public final Cell part(int offset, int length) {
        if (width() < 0 && type() instanceof Structure && Fragment.leadingText(type()) instanceof Scalar text) {
            return new StructureConversions.LeadingText(this, text).part(offset, length);
        }
        if (!(Comparisons.asField(type()) instanceof Scalar whole) || whole.isNumeric()) {
            throw AbapException.fatal("Offset and length need a text or bytes, found type " + type());
        }
        int end = Chars.end((String) as(whole), whole, offset, length);
        return new Cells.Part(this, whole, offset, end - offset);
    }

    /** ASSIGN COMPONENT, by name or by number; {@link #NONE} if there is none. */
    public final Cell component(Cell which) {
        boolean named = which.type().is(Scalar.Kind.C) || which.type().is(Scalar.Kind.STRING);
        if (named) {
            return partNamed(which.text());
        }
        int number = (Integer) which.as(Scalar.INT);
        if (!(type() instanceof Structure structure) || number < 1 || number > structure.size()) {
            return number == 0 ? this : NONE;
        }
        return at((Row) get(), number - 1, structure.typeAt(number - 1));
    }

    /** The name may end in an offset and a length. */
    private Cell partNamed(String name) {
        Matcher parts = name.indexOf('+') < 0 && name.indexOf('(') < 0 ? null : NAME_WITH_PART.matcher(name);
        if (parts == null || !parts.matches()) {
            return named(name, false);
        }
        Cell whole = named(parts.group(1), false);
        int offset = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        return whole.isBound()
                ? whole.part(offset, parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3)))
                : NONE;
    }

    private Cell named(String name, boolean anySpelling) {
        if (!(type() instanceof Structure structure)) {
            return NONE;
        }
        int dash = name.indexOf('-');
        int slot = structure.slotMatching(dash < 0 ? name.strip() : name.substring(0, dash), anySpelling);
        Cell found = slot < 0 ? NONE : at((Row) get(), slot, structure.typeAt(slot));
        return dash < 0 || slot < 0 ? found : found.named(name.substring(dash + 1), anySpelling);
    }

    /** A component that must exist. */
    public final Cell required(String name) {
        Cell found = name.equalsIgnoreCase(TableType.TABLE_LINE) ? this : named(name, true);
        if (!found.isBound()) {
            throw AbapException.fatal("A value of type " + type() + " has no component " + name);
        }
        return found;
    }
}
