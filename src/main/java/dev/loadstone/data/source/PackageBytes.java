package dev.loadstone.data.source;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowBytes;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Storage;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Estimates the heap that a request's rows take while a worker has them, together with the rows made from them. */
public final class PackageBytes {
    /** For the packages of all workers. Buffers, routines and the rest of the server have the other two thirds. */
    public static final long OF_ALL_WORKERS = Runtime.getRuntime().maxMemory() / 3;

    public static final int WORKERS = Math.max(4, Runtime.getRuntime().availableProcessors());
    public static final long OF_ONE_WORKER = OF_ALL_WORKERS / WORKERS;

    /** A character may take two bytes, or be copied into the target's row. */
    public static final int PER_CHARACTER = 2;

    /** A row's position, and its places in the lists of the steps. */
    private static final int BOOKKEEPING = 48;

    private final List<Field> fields;
    private final int[] textSlots;
    private final long withEmptyTexts;

    public PackageBytes(ExtractionRequest request) {
        Model model = request.model();
        fields = request.fields();
        textSlots = IntStream.range(0, fields.size())
                .filter(slot -> fields.get(slot).type().storage() == Storage.TEXT)
                .toArray();
        List<Field> target = model.find(new ObjectId(ObjectKind.DTP, request.dtp()))
                .map(DtpDefinition.class::cast)
                .map(dtp -> model.store(
                                model.transformation(dtp.transformation()).target())
                        .inboundFields())
                .orElse(List.of());
        withEmptyTexts = BOOKKEEPING + RowBytes.withEmptyTexts(fields) + RowBytes.withEmptyTexts(target);
    }

    public long of(Row row) {
        long characters = 0;
        for (int slot : textSlots) {
            characters += row.text(slot).length();
        }
        return withEmptyTexts + PER_CHARACTER * characters;
    }

    public long withEmptyTexts() {
        return withEmptyTexts;
    }

    /** How many rows fit a package if their texts are full, but their strings empty. */
    public int rowsByDeclaredLengths() {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, OF_ONE_WORKER / declared()));
    }

    private long declared() {
        return withEmptyTexts + PER_CHARACTER * RowBytes.declaredCharacters(fields);
    }

    /**
     * How many of a table's rows fit a package even if they are those with the longest strings.
     *
     * @param strings the columns that become strings, as SQL
     * @return at most the given size
     */
    public int rowsByLongestStrings(Connection connection, String table, List<String> strings, int size)
            throws SQLException {
        if (strings.isEmpty()) {
            return size;
        }
        String length = strings.stream()
                .map("coalesce(octet_length(%s::text), 0)::bigint"::formatted)
                .collect(Collectors.joining(" + "));
        String query = """
                SELECT coalesce(min(before), %4$s)
                FROM (SELECT count(*) OVER so_far - 1 AS before, sum(%3$s + %5$s * length) OVER so_far AS bytes
                      FROM (SELECT %1$s AS length FROM %2$s t ORDER BY 1 DESC LIMIT %4$s) longest
                      WINDOW so_far AS (ORDER BY length DESC ROWS UNBOUNDED PRECEDING)) sums
                WHERE bytes > %6$s""".formatted(length, table, declared(), size, PER_CHARACTER, OF_ONE_WORKER);
        return (int) Math.max(1, Jdbc.number(connection, query));
    }
}
