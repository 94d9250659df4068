package dev.loadstone.service.load.errors;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.model.value.Field;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The rows of an error stack as a source. A row's position is its ordinal. */
public final class StackExtraction implements Extraction {
    private final ExtractionRequest wanted;
    private final List<ErrorEntry> entries;
    private final List<List<ErrorEntry>> packages = new ArrayList<>();
    private final AtomicInteger handedOut = new AtomicInteger();

    public StackExtraction(ExtractionRequest wanted, List<ErrorEntry> entries) {
        this.wanted = wanted;
        this.entries = entries;
        Map<List<String>, List<ErrorEntry>> packageOfKey = new HashMap<>();
        for (ErrorEntry entry : entries) {
            List<String> key = wanted.grouping().stream()
                    .map(field -> entry.row().getOrDefault(field.id(), ""))
                    .toList();
            List<ErrorEntry> members = key.isEmpty()
                    ? packageWithRoom(wanted.packageSize())
                    : packageOfKey.computeIfAbsent(key, first -> packageWithRoom(wanted.packageSize()));
            members.add(entry);
        }
    }

    private List<ErrorEntry> packageWithRoom(int packageSize) {
        if (packages.isEmpty() || packages.get(packages.size() - 1).size() >= packageSize) {
            packages.add(new ArrayList<>());
        }
        return packages.get(packages.size() - 1);
    }

    /** The entries as source rows. A text that does not fit its field is a fault of its row. */
    public static ExtractedRows toRows(List<Field> fields, List<ErrorEntry> entries) {
        RowType type = RowType.ofPackage(fields);
        ExtractedRows extracted = new ExtractedRows(entries.size());
        entries.forEach(entry -> extracted.addTexts(type, entry.row(), entry.ordinal()));
        return extracted;
    }

    @Override
    public long estimatedRows() {
        return entries.size();
    }

    @Override
    public OptionalLong rowsBeforeFilter() {
        return OptionalLong.of(entries.size());
    }

    @Override
    public @Nullable SourcePackage next() {
        int index = handedOut.getAndIncrement();
        return index < packages.size()
                ? new SourcePackage(index + 1, 0, packages.get(index).size())
                : null;
    }

    @Override
    public PackageReader reader(Connection inSnapshot) {
        return range -> toRows(wanted.fields(), packages.get(range.number() - 1));
    }

    @Override
    public void recordDelta(Connection publishing) throws SQLException {
        StackMoves.load(publishing, wanted.dtp(), wanted.requestId());
        MissingValues.of(publishing, wanted, entries).keepMissing(publishing, wanted.dtp());
    }
}
