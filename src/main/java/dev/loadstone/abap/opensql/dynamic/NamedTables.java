package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.model.definition.StoreDefinition;
import java.util.List;

/** The tables that the dynamic SELECTs of one program can read: those of the stores that its loads lock. */
public final class NamedTables {
    private final BwTables tables;
    private List<StoreDefinition> stores = List.of();
    private boolean reachesAll;

    public NamedTables(BwTables tables) {
        this.tables = tables;
    }

    /** For the compiler, once it has seen all the code. Code that computes a table's name can reach all stores. */
    public void settle(List<StoreDefinition> named, boolean computesNames) {
        stores = List.copyOf(named);
        reachesAll = computesNames;
    }

    /** Those that the code names. */
    public List<StoreDefinition> stores() {
        return stores;
    }

    public boolean reachesAll() {
        return reachesAll;
    }

    /** No handler may take a missing table for SAP's answer: there it may well exist. */
    BwTable require(String name) {
        BwTable table = tables.find(name)
                .orElseThrow(() -> AbapException.fatal(tables.refusal(name)
                        .orElse("The SELECT cannot read " + name + ": no store has a table of that name")));
        if (!reachesAll && !stores.contains(table.store())) {
            throw AbapException.fatal("The SELECT cannot read " + name + ", which the load has not locked."
                    + " Write FROM and the table's name in one literal");
        }
        return table;
    }
}
