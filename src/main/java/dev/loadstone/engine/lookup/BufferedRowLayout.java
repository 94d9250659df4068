package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of a {@link ReadByKey}: how they are decoded, and where their key is. For one thread. */
final class BufferedRowLayout {
    private final RowDecoder decoder;
    private final int[] keySlots;
    private final RowKey rowKey;
    private final RowType keyType;
    private final Projection kept;

    BufferedRowLayout(ReadByKey read) {
        decoder = decoder(read.fields());
        keySlots = read.keySlots().stream().mapToInt(Integer::intValue).toArray();
        rowKey = new RowKey(keySlots);
        keyType = RowType.of(read.keyFields());
        kept = new Projection(
                read.fields().size(),
                IntStream.range(0, read.keptFields()).toArray(),
                RowType.of(read.fields().subList(0, read.keptFields())));
    }

    /** A query's columns need not have names, or different ones. */
    static List<Field> numbered(List<FieldType> types) {
        return IntStream.range(0, types.size())
                .mapToObj(slot -> new Field(Name.of("C" + slot), types.get(slot)))
                .toList();
    }

    static RowDecoder decoder(List<Field> fields) {
        return new RowDecoder(RowType.of(fields), fields);
    }

    RowDecoder decoder() {
        return decoder;
    }

    RowKey rowKey() {
        return rowKey;
    }

    RowType keyType() {
        return keyType;
    }

    /** Lets the row hold the very values of its key, which the package has anyway, with their hashes worked out. */
    void shareKey(Row row, Row key) {
        for (int index = 0; index < keySlots.length; index++) {
            row.take(keySlots[index], key, index);
        }
    }

    Row kept(Row row) {
        return kept.apply(row);
    }
}
