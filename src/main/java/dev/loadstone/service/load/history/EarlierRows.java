package dev.loadstone.service.load.history;

import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.sql.SelectionSql;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.write.HeldRows;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.state.PreparedLoad;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** What the target of a load holds of earlier requests, as one connection sees it. */
final class EarlierRows {
    private final Connection connection;
    private final PreparedLoad load;
    private final LogicHistory history;
    private final Map<String, Set<Long>> holders = new HashMap<>();

    EarlierRows(Connection connection, PreparedLoad load, LogicHistory history) {
        this.connection = connection;
        this.load = load;
        this.history = history;
    }

    /** The requests that have rows which pass the condition. */
    Set<Long> requestsIn(String condition) throws SQLException {
        Set<Long> found = holders.get(condition);
        if (found == null) {
            found = ReadLedger.standingFor(connection, new HeldRows(load.target()).requestsIn(connection, condition));
            holders.put(condition, found);
        }
        return found;
    }

    /** Whether such rows of the request are there, also by way of the error stack, or still wait on that. */
    boolean holds(RequestSummary request, String condition) throws SQLException {
        Set<Long> family = StackLineage.withReloads(connection, List.of(request.id()));
        return !Collections.disjoint(family, requestsIn(condition))
                || !StackLineage.waiting(connection, family).isEmpty();
    }

    /** Passes at least the rows that the request made of source rows that pass the filter. */
    String conditionOf(RequestSummary request, RowFilter filter) {
        StringJoiner conditions = new StringJoiner(" AND ").setEmptyValue("TRUE");
        filter.selections()
                .forEach((field, selection) ->
                        conditionOf(request, field, selection).ifPresent(conditions::add));
        return conditions.toString();
    }

    /** A selection of a source field as a condition on the target, if the request moved that field there as it was. */
    Optional<String> conditionOf(RequestSummary request, Name sourceField, Selection selection) {
        StoreDefinition target = load.target();
        FieldType type = Field.find(load.plan().sourceFields(), sourceField)
                .orElseThrow()
                .type();
        return target.fields().stream()
                .filter(field -> field.type().equals(type))
                .filter(field -> target.type() == StoreType.WRITE_OPTIMIZED
                        || target.key().contains(field.name()))
                .filter(field -> FieldMaking.rulesOf(load.plan().definition(), field.name())
                        .contains(new Rule.Direct(sourceField, null)))
                .filter(field -> history.makingOf(field.name(), request, load)
                        .plainRule()
                        .equals(Optional.of(new Rule.Direct(sourceField, null))))
                .findFirst()
                .map(field -> new SelectionSql(Sql.column(field.name()), type).condition(selection));
    }
}
