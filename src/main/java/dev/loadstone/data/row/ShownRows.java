package dev.loadstone.data.row;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Rows for a screen. Long texts are cut, since a grid holds hundreds of rows in memory and sends them at once. */
public final class ShownRows implements PageSink<Map<String, String>> {
    private static final int CHARACTERS_PER_ROW = 50_000;
    private static final int FEWEST_CHARACTERS = 255;

    private final List<Map<String, String>> rows = new ArrayList<>();

    private ShownRows() {}

    public static List<Map<String, String>> of(Consumer<ShownRows> read) {
        ShownRows shown = new ShownRows();
        read.accept(shown);
        return shown.rows;
    }

    @Override
    public boolean add(Map<String, String> row) {
        int longest = Math.max(FEWEST_CHARACTERS, CHARACTERS_PER_ROW / row.size());
        row.replaceAll((field, text) -> text.length() > longest ? text.substring(0, longest) + "…" : text);
        return rows.add(row);
    }

    @Override
    public void clear() {
        rows.clear();
    }
}
