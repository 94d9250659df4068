package dev.loadstone.app.ui.parts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table for a workbook. A cell is null, a {@link Number}, an {@link Instant}, or else text. */
public record Sheet(String name, List<String> headers, List<List<@Nullable Object>> rows) {
    public static <T> Builder<T> of(String name, List<T> items) {
        return new Builder<>(name, items);
    }

    /** An empty cell where there is nothing to divide by. */
    public static @Nullable Double ratio(double part, double whole) {
        return whole == 0 ? null : part / whole;
    }

    public static final class Builder<T> {
        private final String name;
        private final List<T> items;
        private final List<String> headers = new ArrayList<>();
        private final List<Cell<T>> cells = new ArrayList<>();

        private Builder(String name, List<T> items) {
            this.name = name;
            this.items = items;
        }

        public Builder<T> column(String header, Cell<T> cell) {
            headers.add(header);
            cells.add(cell);
            return this;
        }

        public Sheet build() {
            return new Sheet(
                    name, List.copyOf(headers), items.stream().map(this::row).toList());
        }

        private List<@Nullable Object> row(T item) {
            List<@Nullable Object> row = new ArrayList<>();
            cells.forEach(cell -> row.add(cell.of(item)));
            return row;
        }
    }

    @FunctionalInterface
    public interface Cell<T> {
        @Nullable
        Object of(T item);
    }
}
