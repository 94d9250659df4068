package dev.loadstone.model.definition;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import dev.loadstone.model.value.Selection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place that holds rows.
 *
 * @param fields as declared; {@link Model#readableFields} adds those that come with the type
 * @param members the stores of a union
 */
public record StoreDefinition(
        Name name,
        String description,
        StoreType type,
        List<Name> key,
        List<Field> fields,
        List<Name> timeDependent,
        List<Name> members,
        Map<Name, SecondaryIndex> indexes,
        @Nullable Partitions partitions)
        implements Definition {

    public static final Field RECORD_MODE = new Field(Field.RECORDMODE, FieldType.character(1));
    public static final List<Field> INTERVAL =
            List.of(new Field(Field.DATEFROM, FieldType.DATE), new Field(Field.DATETO, FieldType.DATE));

    public StoreDefinition {
        key = List.copyOf(key);
        fields = List.copyOf(fields);
        timeDependent = List.copyOf(timeDependent);
        members = List.copyOf(members);
        indexes = Ordered.copyOf(indexes);
    }

    public record SecondaryIndex(List<Name> fields, boolean unique) {
        public SecondaryIndex {
            fields = List.copyOf(fields);
        }
    }

    public record Partitions(Name field, Map<Name, Part> parts) {
        public Partitions {
            parts = Ordered.copyOf(parts);
        }
    }

    /** Holds the values and ranges of its selection or, with no selection, whatever fits no other part. */
    public record Part(@Nullable Selection selection) {
        public static final Part OTHERS = new Part(null);
    }

    @Override
    public ObjectKind kind() {
        return ObjectKind.STORE;
    }

    public boolean isTimeDependent() {
        return !timeDependent.isEmpty();
    }

    /** The declared fields, then DATEFROM and DATETO of time-dependent master data. Empty for a union. */
    public List<Field> storedFields() {
        return isTimeDependent()
                ? Stream.concat(fields.stream(), INTERVAL.stream()).toList()
                : fields;
    }

    /** The numbers outside the key, which a before image in a change log has negated. */
    public List<Name> negatedFields() {
        return fields.stream()
                .filter(field -> field.type().isNumber() && !key.contains(field.name()))
                .map(Field::name)
                .toList();
    }

    /** The fields of a row on its way into the store, and of a standard store's change log. */
    public List<Field> inboundFields() {
        return type == StoreType.STANDARD
                ? Stream.concat(fields.stream(), Stream.of(RECORD_MODE)).toList()
                : storedFields();
    }
}
