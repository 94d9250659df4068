package dev.loadstone.app.ui.data;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row as texts by field. Its number in the grid tells it from an equal one. */
public record TextRow(long number, Map<String, String> texts) {
    static Stream<TextRow> numbered(long offset, List<Map<String, String>> rows) {
        return IntStream.range(0, rows.size()).mapToObj(index -> new TextRow(offset + index, rows.get(index)));
    }
}
