package dev.loadstone.data.source.file.preview;

import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds fields that tell a file's rows apart. Keys come first in most files, so it takes columns from the left. */
final class KeyCandidate {
    private static final int MOST_FIELDS = 4;
    private static final int COLUMNS_TRIED = 8;
    private static final int LONGEST_KEPT = 40;

    private final List<String[]> rows = new ArrayList<>();

    void add(Line line) {
        rows.add(IntStream.range(0, Math.min(COLUMNS_TRIED, line.cells().size()))
                .mapToObj(line::text)
                .map(text -> text.length() <= LONGEST_KEPT ? text : text.substring(0, LONGEST_KEPT) + text.hashCode())
                .toArray(String[]::new));
    }

    /** Empty if the first columns hold no key. */
    List<Name> among(List<Field> fields) {
        List<Integer> key = new ArrayList<>();
        long distinct = Math.min(1, rows.size());
        for (int column = 0; column < Math.min(COLUMNS_TRIED, fields.size()) && key.size() < MOST_FIELDS; column++) {
            if (suitsAKey(fields.get(column).type())) {
                key.add(column);
                long now = distinct(key);
                if (now == rows.size()) {
                    return rows.isEmpty()
                            ? List.of()
                            : key.stream()
                                    .map(index -> fields.get(index).name())
                                    .toList();
                }
                if (now == distinct) {
                    key.removeLast();
                }
                distinct = now;
            }
        }
        return List.of();
    }

    private static boolean suitsAKey(FieldType type) {
        return switch (type.kind()) {
            case CHAR, NUMC, INT, INT8, DATE, TIME -> true;
            case STRING, DEC, FLOAT -> false;
        };
    }

    private long distinct(List<Integer> columns) {
        return rows.stream()
                .map(row -> columns.stream()
                        .map(column -> column < row.length ? row[column] : "")
                        .toList())
                .distinct()
                .count();
    }
}
