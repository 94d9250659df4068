package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Orders the columns of a key so that bounds on its first columns can use an index. */
final class IndexColumnOrder {
    private IndexColumnOrder() {}

    static Comparator<Name> of(BwTable table, Collection<Name> columns) {
        List<Name> index = Stream.concat(
                        Stream.of(table.key()),
                        table.store().indexes().values().stream().map(StoreDefinition.SecondaryIndex::fields))
                .filter(fields -> !fields.isEmpty() && columns.contains(fields.get(0)))
                .findFirst()
                .orElse(table.key());
        return Comparator.<Name>comparingInt(name -> index.contains(name) ? index.indexOf(name) : index.size())
                .thenComparing(Comparator.naturalOrder());
    }
}
