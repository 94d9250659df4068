package dev.loadstone.abap.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How READ TABLE, DELETE TABLE or a table expression finds one row. {@code key} names a table key. */
public sealed interface RowSearch {

    record ByIndex(Expression index, @Nullable Identifier key) implements RowSearch {}

    /** WITH KEY. A column may be {@code TABLE_LINE}; {@code WITH KEY = value} is read as that. */
    record ByFreeKey(List<Binding> columns, @Nullable Identifier key, boolean binarySearch) implements RowSearch {}

    /** WITH TABLE KEY, or KEY in a table expression. */
    record ByTableKey(List<Binding> columns, @Nullable Identifier key) implements RowSearch {}

    /** FROM: the table key's values come from a work area, or from the header line if that is null. */
    record ByWorkArea(
            @Nullable Expression workArea, @Nullable Identifier key, boolean binarySearch) implements RowSearch {}

    /** The obsolete {@code WITH KEY value}, which compares the start of each row. */
    record ByPrefix(Expression value, boolean binarySearch) implements RowSearch {}
}
