package dev.loadstone.abap.query;

import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.Stream;

/**
 * A store as one of BW's tables shows it.
 *
 * @param fields those of {@code SELECT *} and of its row type
 * @param technicalFields BW's columns that the store lacks. A SELECT can name them even if they are not among the fields
 */
public record BwTable(StoreDefinition store, View view, List<Field> fields, List<Field> technicalFields) {
    public static final Field OBJECT_VERSION = new Field(Field.OBJVERS, FieldType.character(1));
    public static final String ACTIVE_VERSION = "A";
    public static final Field LOG_REQUEST = Field.of("REQTSN", "numc(23)");
    public static final Field LOG_PACKAGE = Field.of("DATAPAKID", "numc(6)");
    public static final Field LOG_RECORD = new Field(Field.RECORD, FieldType.INT);
    static final Field CHANGED = Field.of("CHANGED", "char(1)");

    public enum View {
        /** The store's rows, under its plain name. */
        ROWS,
        /** The store's rows, as the active table of a DataStore object. */
        ACTIVE,
        /** The store's rows, as a view of a DataStore object, which in BW covers both its tables. */
        REPORTING,
        /** All rows of a cube or a write-optimized store. None of a standard store: a green request is activated. */
        INBOUND,
        /** The change log of a standard store, as far as retention has left it. */
        CHANGE_LOG,
        /** The P table: one row per key, with the attributes that do not depend on time. */
        TIME_INDEPENDENT,
        /** The Q table: one row per interval, with the attributes that depend on time. */
        TIME_DEPENDENT,
        /** The M view. */
        ALL_ATTRIBUTES
    }

    public boolean hasObjectVersion() {
        return store.type() == StoreType.MASTER && view != View.ROWS;
    }

    public boolean hasIntervals() {
        return store.isTimeDependent() && view != View.TIME_INDEPENDENT;
    }

    /** The fields of {@code ORDER BY PRIMARY KEY}, less OBJVERS, which has one value. */
    public List<Name> key() {
        if (view == View.CHANGE_LOG) {
            return List.of(LOG_REQUEST.name(), LOG_RECORD.name());
        }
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
