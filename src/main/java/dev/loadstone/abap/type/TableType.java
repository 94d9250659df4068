package dev.loadstone.abap.type;

import dev.loadstone.model.value.Storage;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The type of an internal table. Rows of a type that is no structure are held in rows of one slot. */
public final class TableType implements Type {
    public static final String TABLE_LINE = "TABLE_LINE";
    public static final TableType ANY = standard(Generic.ANY).withKind(Kind.ANY);

    private final Kind kind;
    private final Type row;
    private final Structure line;
    private final List<Column> key;
    private final boolean unique;
    private final List<SecondaryKey> secondaryKeys;

    public enum Kind {
        STANDARD,
        SORTED,
        HASHED,
        /** Generic: standard or sorted. */
        INDEX,
        ANY
    }

    public record SecondaryKey(String name, Kind kind, List<Column> columns, boolean unique) {}

    public TableType(Kind kind, Type row, List<Column> key, boolean unique, List<SecondaryKey> secondaryKeys) {
        this.kind = kind;
        this.row = row;
        this.line = lineOf(row);
        this.key = key.stream().flatMap(column -> column.leaves().stream()).toList();
        this.unique = unique;
        this.secondaryKeys = List.copyOf(secondaryKeys);
    }

    /** A standard table with the default key. */
    public static TableType standard(Type row) {
        return new TableType(Kind.STANDARD, row, defaultKey(row), false, List.of());
    }

    /** The table type of RANGES and RANGE OF. */
    public static TableType rangeOf(Type value) {
        return standard(new Structure(List.of(
                new Structure.Component("SIGN", Scalar.FLAG),
                new Structure.Component("OPTION", Scalar.character(2)),
                new Structure.Component("LOW", value),
                new Structure.Component("HIGH", value))));
    }

    /** All character-like and byte-like components, or all of a row that is no structure and no table. */
    public static List<Column> defaultKey(Type row) {
        return switch (row.category()) {
            case STRUCTURE ->
                ((Structure) row)
                        .leaves().stream()
                                .filter(column -> column.type().storage() == Storage.TEXT)
                                .toList();
            case TABLE -> List.of();
            case SCALAR, REFERENCE, GENERIC, INTERNAL -> List.of(wholeRow(row));
        };
    }

    public static Column wholeRow(Type row) {
        return new Column(row instanceof Structure ? List.of() : List.of(0), row, -1);
    }

    /** The column of a name such as {@code a-b} or {@code table_line}, or null. */
    public static @Nullable Column column(Type row, String name) {
        Column column = wholeRow(row);
        for (String part : name.split("-", -1)) {
            int slot = column.type() instanceof Structure structure ? structure.slotOf(part) : -1;
            if (slot >= 0) {
                column = column.component(slot);
            } else if (!part.equalsIgnoreCase(TABLE_LINE)) {
                return null;
            }
        }
        return column;
    }

    private static Structure lineOf(Type row) {
        return row instanceof Structure structure
                ? structure
                : new Structure(List.of(new Structure.Component(TABLE_LINE, row)));
    }

    public TableType withKind(Kind newKind) {
        return new TableType(newKind, row, key, unique, secondaryKeys);
    }

    public Kind kind() {
        return kind;
    }

    public Type row() {
        return row;
    }

    /** The structure of the {@link Row}s that hold the rows. */
    public Structure line() {
        return line;
    }

    /** The primary key, with structures broken down into their components. */
    public List<Column> key() {
        return key;
    }

    public boolean unique() {
        return unique;
    }

    public List<SecondaryKey> secondaryKeys() {
        return secondaryKeys;
    }

    /** Whether only the table that a field symbol or parameter stands for knows its row type. */
    public boolean isGeneric() {
        return row instanceof Generic;
    }

    @Override
    public Category category() {
        return Category.TABLE;
    }

    @Override
    public boolean isCompatibleWith(Type other) {
        return other instanceof TableType table
                && kind == table.kind
                && (kind == Kind.STANDARD || key.equals(table.key))
                && row.isCompatibleWith(table.row);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableType table
                && kind == table.kind
                && row.equals(table.row)
                && key.equals(table.key)
                && unique == table.unique
                && secondaryKeys.equals(table.secondaryKeys);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, row, key);
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " table" + (isGeneric() ? "" : " of " + row);
    }
}
