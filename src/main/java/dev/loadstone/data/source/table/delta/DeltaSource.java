package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import java.util.List;

/** A table as one delta meets it. */
public record DeltaSource(
        ExtractionRequest request,
        TableOrigin origin,
        TableAccess access,
        TableKeys keys,
        DeltaColumn stamp,
        DeltaTarget target) {

    String name() {
        return origin.connection().id() + " " + access.table().sql();
    }

    List<String> keyColumns() {
        return TableKeys.union(
                TableKeys.union(keys.order(), keys.unique()),
                List.of(stamp.column().name()));
    }

    List<String> rowColumns() {
        return TableKeys.union(
                keyColumns(),
                access.values().stream().map(value -> value.column().name()).toList());
    }

    RowIdentity identity() {
        return keys.unique().isEmpty()
                ? new RowIdentity(keys.order(), rowColumns(), false)
                : new RowIdentity(
                        keys.unique(),
                        TableKeys.union(keys.unique(), List.of(stamp.column().name())),
                        true);
    }

    /** What to tell the user where the rows that are loaded cannot be recognized in this table. */
    String waysToStartOver() {
        return "Delete the content of " + target.store() + " and run the delta. If all rows are new, load them with a"
                + " new DTP that has repeat: add.";
    }

    boolean has(List<String> columns) {
        return access.table().columnNames().containsAll(columns);
    }
}
