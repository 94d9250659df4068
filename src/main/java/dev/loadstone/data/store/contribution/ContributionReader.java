package dev.loadstone.data.store.contribution;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what a DTP's source keys have in a store, as a request finds or found it. */
public final class ContributionReader {
    private static final List<Field> HEAD =
            List.of(new Field(Name.of("$SOURCE"), FieldType.STRING), new Field(Name.of("$STATE"), FieldType.STRING));

    private final StoreDefinition store;
    private final Name dtp;
    private final long request;
    private final long keptSince;

    /**
     * What one source key has in the store.
     *
     * @param rows of the store's package type, in their order
     * @param combined whether a routine combined the key's row with others, so that the rows do not tell its share
     */
    public record Share(List<Row> rows, boolean combined) {}

    /** Only what was kept after the publication with this number counts. */
    public ContributionReader(StoreDefinition store, Name dtp, long request, long keptSince) {
        this.store = store;
        this.dtp = dtp;
        this.request = request;
        this.keptSince = keptSince;
    }

    /** A source of which nothing was ever kept is missing from the answer. */
    public Map<String, Share> find(Connection connection, Collection<String> sources) throws SQLException {
        Map<String, Share> shares = new HashMap<>();
        if (sources.isEmpty() || !new ContributionTable(store).exists(connection)) {
            return shares;
        }
        List<Field> fields = store.storedFields();
        List<Field> columns = new ArrayList<>(fields);
        columns.addAll(HEAD);
        RowType type = RowType.ofPackage(store.inboundFields());
        try (CopyReader found =
                new CopyReader(connection, query(sources), new RowDecoder(RowType.of(columns), columns))) {
            for (Row entry = found.next(); entry != null; entry = found.next()) {
                String source = entry.text(fields.size());
                String state = entry.text(fields.size() + 1);
                Share share = shares.computeIfAbsent(source, first -> new Share(new ArrayList<>(1), false));
                if (state.equals("combined")) {
                    shares.put(source, new Share(share.rows(), true));
                } else if (state.equals("row")) {
                    Row row = type.newRow();
                    for (int slot = 0; slot < fields.size(); slot++) {
                        row.take(slot, entry, slot);
                    }
                    share.rows().add(row);
                }
            }
        }
        return shares;
    }

    private String query(Collection<String> sources) {
        return """
                WITH earlier AS MATERIALIZED (
                    SELECT request, number FROM loadstone.publication WHERE store = %s
                    AND number < ALL (SELECT number FROM loadstone.publication WHERE request = %s))
                SELECT %s, "$source",
                       CASE WHEN "$retired" IN (SELECT request FROM earlier) THEN ''
                            WHEN %s THEN 'row' WHEN "$kind" = 'X' THEN 'combined' ELSE '' END
                FROM %s
                WHERE "$source" = ANY (ARRAY[%s])
                AND ("$request" IN (SELECT request FROM earlier JOIN loadstone.contributing_request USING (request)
                                    WHERE dtp = %s AND number > %s)) IS TRUE
                ORDER BY "$request", "$position"
                """.formatted(
                        Sql.literal(store.name().id()),
                        request,
                        new StoreTables(store).columns(),
                        ContributionTable.IS_ROW,
                        new ContributionTable(store).name(),
                        StoreTables.join(List.copyOf(sources), Sql::literal),
                        Sql.literal(dtp.id()),
                        keptSince);
    }
}
