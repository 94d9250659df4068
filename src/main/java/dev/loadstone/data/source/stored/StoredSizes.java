package dev.loadstone.data.source.stored;

import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.model.definition.StoreDefinition;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Tells how many rows of a store fit a package. Strings have no declared length, so those that are due are measured. */
public final class StoredSizes {
    private StoredSizes() {}

    /** At most the request's package size. */
    public static int rowsThatFit(Connection connection, ExtractionRequest request) throws SQLException {
        PackageBytes bytes = new PackageBytes(request);
        int rows = Math.min(request.packageSize(), bytes.rowsByDeclaredLengths());
        for (StoreDefinition member : request.model().storesBehind(request.origin())) {
            List<String> strings = RowBytes.strings(member.fields()).stream()
                    .map(field -> Sql.column(field.name()))
                    .toList();
            if (!strings.isEmpty()) {
                rows = bytes.rowsByLongestStrings(
                        connection, StorePart.of(connection, request, member).sql(), strings, rows);
            }
        }
        return rows;
    }
}
