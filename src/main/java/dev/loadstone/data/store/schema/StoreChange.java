package dev.loadstone.data.store.schema;

import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.table.FieldConversion;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.Field;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The difference between two definitions of one store. */
record StoreChange(StoreDefinition before, StoreDefinition after) {

    /** Whether it is more than a matter of the description and the secondary indexes. */
    boolean reshapes() {
        return changesType()
                || !before.fields().equals(after.fields())
                || !before.key().equals(after.key())
                || !before.timeDependent().equals(after.timeDependent())
                || !before.members().equals(after.members())
                || repartitions();
    }

    boolean changesType() {
        return before.type() != after.type();
    }

    boolean changesIndexes() {
        return !before.indexes().equals(after.indexes());
    }

    boolean repartitions() {
        return !Objects.equals(before.partitions(), after.partitions());
    }

    boolean changesKey() {
        return !new StoreTables(before).rowKey().equals(new StoreTables(after).rowKey());
    }

    /** Whether the rows must be copied into new tables. Otherwise only PostgreSQL's catalog changes. */
    boolean rewrites() {
        StoreDefinition.Partitions partitions = after.partitions();
        return changesType()
                || repartitions()
                || (changesKey() && after.type().overwrites())
                || retyped().stream()
                        .anyMatch(field -> converts(field)
                                || (partitions != null && partitions.field().equals(field.name())));
    }

    List<Field> added() {
        return after.storedFields().stream()
                .filter(field -> old(field).isEmpty())
                .toList();
    }

    List<Field> removed() {
        return before.storedFields().stream()
                .filter(field -> Field.find(after.storedFields(), field.name()).isEmpty())
                .toList();
    }

    /** With their new types. */
    List<Field> retyped() {
        return after.storedFields().stream()
                .filter(field -> old(field).filter(old -> !old.equals(field)).isPresent())
                .toList();
    }

    Optional<Field> old(Field field) {
        return Field.find(before.storedFields(), field.name());
    }

    /** Whether the stored values of a field of the new definition may change or not fit. */
    boolean converts(Field field) {
        return old(field)
                .filter(old -> !FieldConversion.keepsEveryValue(old.type(), field.type()))
                .isPresent();
    }

    /** A field of the new definition, from a row of the old tables; NULL if its value does not fit. */
    String valueOf(Field field) {
        return old(field)
                .map(old -> FieldConversion.sql(Sql.column(field.name()), old.type(), field.type()))
                .orElseGet(() -> absentValue(after, field));
    }

    /** What a row has for a field that the store lacks. Rows without an interval are valid at all times. */
    static String absentValue(StoreDefinition store, Field field) {
        return store.isTimeDependent() && field.name().equals(Field.DATETO)
                ? Sql.literal(field.type(), Dates.LAST_DATE)
                : StoreTables.initial(field.type());
    }
}
