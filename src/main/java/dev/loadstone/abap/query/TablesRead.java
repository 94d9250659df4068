package dev.loadstone.abap.query;

import dev.loadstone.abap.query.BwTable.View;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps one program from reading a row twice. In BW, a row of a cube or a write-optimized store is in its inbound or in
 * its active table, so code may add the two up. Here each has all rows.
 */
public final class TablesRead {
    private final Map<Name, View> first = new HashMap<>();

    /** Returns why the table cannot be read besides the earlier ones. */
    public Optional<String> add(BwTable table) {
        Name store = table.store().name();
        boolean clashes = table.store().type() != StoreType.STANDARD
                && (table.view() == View.INBOUND || table.view() == View.ACTIVE)
                && first.computeIfAbsent(store, unread -> table.view()) != table.view();
        return clashes
                ? Optional.of("Reading both the inbound and the active table of " + store + " is not supported,"
                        + " since each has all its rows. Read the view that ends in 7.")
                : Optional.empty();
    }
}
