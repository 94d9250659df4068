package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.model.definition.StoreDefinition;
import java.util.List;
import java.util.Optional;

/** The tables that the dynamic SELECTs of one program can read: those of the stores that its loads lock. */
public final class NamedTables {
    private final BwTables tables;
    private List<StoreDefinition> stores = List.of();

    public NamedTables(BwTables tables) {
        this.tables = tables;
    }

    /** For the compiler, once it has seen all the code. */
    public void limitTo(List<StoreDefinition> readable) {
        stores = List.copyOf(readable);
    }

    public List<StoreDefinition> stores() {
        return stores;
    }

    Optional<BwTable> find(String name) {
        return tables.find(name).filter(table -> stores.contains(table.store()));
    }

    Optional<String> refusal(String name) {
        return tables.refusal(name);
    }
}
