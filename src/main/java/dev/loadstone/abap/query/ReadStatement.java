package dev.loadstone.abap.query;

import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Storage;
import java.util.List;

/**
 * One SELECT of a routine. The query of a FOR ALL ENTRIES is distinct.
 *
 * @param parameterForms the slots of its row of parameters
 * @param once whether its reader is dropped after one execution, so that nothing is worth keeping for it
 */
public record ReadStatement(Place where, int line, SelectQuery query, List<Storage> parameterForms, boolean once) {

    public ReadStatement(Place where, int line, SelectQuery query, List<Storage> parameterForms) {
        this(where, line, query, parameterForms, false);
    }

    /** Its name in a request's figures. */
    public String name() {
        return nameAt(where, line);
    }

    public static String nameAt(Place where, int line) {
        return where + ":" + line;
    }

    /** Each store that it reads, once. */
    public List<StoreDefinition> stores() {
        return query.all(TableSource.Table.class).stream()
                .map(table -> table.table().store())
                .distinct()
                .toList();
    }

    /** Another query in its place, with the same parameters. */
    public ReadStatement with(SelectQuery other) {
        return new ReadStatement(where, line, other, parameterForms, once);
    }
}
