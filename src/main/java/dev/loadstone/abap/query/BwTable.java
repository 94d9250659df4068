package dev.loadstone.abap.query;

import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.Stream;

/** A store as one of BW's tables shows it. */
public record BwTable(StoreDefinition store, View view, List<Field> fields) {
    public static final Field OBJECT_VERSION = new Field(Field.OBJVERS, FieldType.character(1));
    public static final String ACTIVE_VERSION = "A";

    public enum View {
        /** The store's rows, under its plain name or as an active table. */
        ROWS,
        /** The P table: one row per key, with the attributes that do not depend on time. */
        TIME_INDEPENDENT,
        /** The Q table: one row per interval, with the attributes that depend on time. */
        TIME_DEPENDENT,
        /** The M view. */
        ALL_ATTRIBUTES
    }

    public boolean hasObjectVersion() {
        return view != View.ROWS;
    }

    public boolean hasIntervals() {
        return store.isTimeDependent() && view != View.TIME_INDEPENDENT;
    }

    /** The fields of {@code ORDER BY PRIMARY KEY}, less OBJVERS, which has one value. */
    public List<Name> key() {
        return hasIntervals()
                ? Stream.concat(store.key().stream(), Stream.of(Field.DATEFROM)).toList()
                : store.key();
    }

    public boolean hasUniqueKey() {
        return switch (store.type()) {
            case STANDARD, CUBE, MASTER -> true;
            case WRITE_OPTIMIZED, UNION -> false;
        };
    }
}
