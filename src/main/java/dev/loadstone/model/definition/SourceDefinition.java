package dev.loadstone.model.definition;

import dev.loadstone.model.value.DateOrder;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Rows from outside.
 *
 * @param key gives a table's rows their order; empty for its primary key
 * @param appended those of the fields that the origin lacks and the exit fills
 * @param exit ABAP, or empty
 * @param columns for a field that is not named like its column, the name that finds that column
 */
public record SourceDefinition(
        Name name,
        String description,
        Origin origin,
        List<Name> key,
        List<Field> fields,
        List<Name> appended,
        String exit,
        Map<Name, Name> columns)
        implements Definition {

    public SourceDefinition {
        key = List.copyOf(key);
        fields = List.copyOf(fields);
        appended = List.copyOf(appended);
        columns = Ordered.copyOf(columns);
    }

    /** With each field named like its column. */
    public SourceDefinition(
            Name name,
            String description,
            Origin origin,
            List<Name> key,
            List<Field> fields,
            List<Name> appended,
            String exit) {
        this(name, description, origin, key, fields, appended, exit, Map.of());
    }

    public sealed interface Origin {}

    /**
     * A setting that is null is decided by the whole file.
     *
     * @param sheet the name of a workbook's sheet, or {@link #ALL_SHEETS}
     * @param quotes whether quotes enclose values; if not, they are characters like any other
     * @param totals what becomes of rows that look like totals; null refuses their file
     * @param inbox the name of a folder whose new files are staged before each load; null if there is none
     */
    public record FileOrigin(
            @Nullable String encoding,
            @Nullable String separator,
            @Nullable String decimal,
            @Nullable DateOrder dateOrder,
            List<String> emptyAs,
            @Nullable String sheet,
            @Nullable Boolean quotes,
            @Nullable Totals totals,
            @Nullable String inbox)
            implements Origin {
        public static final FileOrigin DEFAULT =
                new FileOrigin(null, null, null, null, List.of(), null, null, null, null);
        /** No sheet can have this name. */
        public static final String ALL_SHEETS = "*";

        public FileOrigin {
            emptyAs = List.copyOf(emptyAs);
        }
    }

    /**
     * A table or view in another database.
     *
     * @param safetyInterval how far before the last value seen a delta starts to read again: in the delta field's
     *     units for a number, days for a date, seconds for a timestamp
     * @param timeZone in which a moment becomes a date or a time; null if it is not known
     */
    public record TableOrigin(
            Name connection,
            String table,
            @Nullable Name deltaField,
            long safetyInterval,
            @Nullable ZoneId timeZone) implements Origin {
        public TableOrigin withTimeZone(@Nullable ZoneId zone) {
            return new TableOrigin(connection, table, deltaField, safetyInterval, zone);
        }
    }

    public enum Totals {
        SKIP,
        KEEP
    }

    @Override
    public ObjectKind kind() {
        return ObjectKind.SOURCE;
    }

    public Optional<String> inbox() {
        return origin instanceof FileOrigin file ? Optional.ofNullable(file.inbox()) : Optional.empty();
    }

    /** The name by which the field finds its column in the file's header or in the table. */
    public Name columnOf(Name field) {
        return columns.getOrDefault(field, field);
    }

    public List<Name> columnsOf(List<Name> names) {
        return names.stream().map(this::columnOf).toList();
    }

    /** The fields that the file or table must have. */
    public List<Field> originFields() {
        return fields.stream().filter(field -> !appended.contains(field.name())).toList();
    }
}
