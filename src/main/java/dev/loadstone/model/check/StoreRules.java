package dev.loadstone.model.check;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreDefinition.Partitions;
import dev.loadstone.model.definition.StoreDefinition.SecondaryIndex;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for a store. Whether its parts overlap, and whether its rows allow a change, the store layer checks. */
record StoreRules(Model model, StoreDefinition store, ProblemReport report) {
    /** A PostgreSQL index has at most 32 columns, and time-dependent master data adds one to its key. */
    private static final int MAX_INDEXED_FIELDS = 31;

    void check() {
        if (store.type() == StoreType.UNION) {
            new UnionRules(model, store, report).check();
            return;
        }
        if (!store.members().isEmpty()) {
            report.add(ProblemCode.NOT_ALLOWED, Place.OF, "Only a union has members.");
        }
        FieldRules.check(store.fields(), providedFields(), report);
        boolean keyIsSound = checkKey();
        checkTimeDependence();
        Partitions partitions = store.partitions();
        Name partitionField = partitions == null ? null : checkPartitionField(partitions.field(), keyIsSound);
        if (partitions != null) {
            partitions.parts().keySet().forEach(part -> report.checkName(Place.part(part), part));
            if (partitions.parts().isEmpty()) {
                report.add(ProblemCode.MISSING, Place.of("partitions", "parts"), "At least one part is needed.");
            }
        }
        store.indexes().forEach((name, index) -> checkIndex(name, index, partitionField));
        if (keyIsSound && store.type() == StoreType.CUBE) {
            checkKeyFigures();
        }
    }

    private List<Field> providedFields() {
        return switch (store.type()) {
            case STANDARD -> List.of(StoreDefinition.RECORD_MODE);
            case MASTER -> store.isTimeDependent() ? StoreDefinition.INTERVAL : List.of();
            case WRITE_OPTIMIZED, CUBE, UNION -> List.of();
        };
    }

    private boolean checkKey() {
        if (store.key().isEmpty() && store.type() != StoreType.WRITE_OPTIMIZED) {
            report.add(ProblemCode.MISSING, Place.KEY, "A " + Words.of(store.type()) + " store needs a key.");
            return false;
        }
        if (store.type().overwrites() && store.key().size() > MAX_INDEXED_FIELDS) {
            report.add(ProblemCode.LIMIT_EXCEEDED, Place.KEY, "A key has at most " + MAX_INDEXED_FIELDS + " fields.");
        }
        return report.checkFieldList(Place.KEY, store.name(), store.fields(), store.key());
    }

    private void checkKeyFigures() {
        for (Field field : store.fields()) {
            if (!store.key().contains(field.name()) && !field.type().isNumber()) {
                report.add(
                        ProblemCode.TYPE_MISMATCH,
                        Place.FIELDS.child(field.name()),
                        field.name() + " is " + field.type()
                                + ", which does not add up. In a cube it must be in the key, or be a number.");
            }
        }
    }

    private void checkTimeDependence() {
        Place where = Place.of("time-dependent");
        if (store.isTimeDependent() && store.type() != StoreType.MASTER) {
            report.add(ProblemCode.NOT_ALLOWED, where, "Only master data can be time-dependent.");
        } else if (report.checkFieldList(where, store.name(), store.fields(), store.timeDependent())) {
            store.timeDependent().stream()
                    .filter(store.key()::contains)
                    .forEach(name -> report.add(
                            ProblemCode.NOT_ALLOWED,
                            where,
                            name + " is in the key, so it cannot change over time.",
                            name));
        }
    }

    /** The field, if it is fit to partition by. */
    private @Nullable Name checkPartitionField(Name name, boolean keyIsSound) {
        Place where = Place.of("partitions", "field");
        if (report.field(where, store.name(), store.storedFields(), name).isEmpty()) {
            return null;
        }
        if (keyIsSound && !store.key().isEmpty() && !store.key().contains(name)) {
            report.add(
                    ProblemCode.NOT_ALLOWED,
                    where,
                    "The partition field must be a key field, which " + name + " is not.",
                    name);
            return null;
        }
        return name;
    }

    private void checkIndex(Name name, SecondaryIndex index, @Nullable Name partitionField) {
        Place where = Place.INDEXES.child(name);
        report.checkName(where, name);
        if (index.fields().isEmpty() || index.fields().size() > MAX_INDEXED_FIELDS) {
            report.add(
                    index.fields().isEmpty() ? ProblemCode.MISSING : ProblemCode.LIMIT_EXCEEDED,
                    where,
                    "An index needs from 1 to " + MAX_INDEXED_FIELDS + " fields.");
            return;
        }
        boolean sound = report.checkFieldList(where, store.name(), store.storedFields(), index.fields());
        if (index.unique() && !store.type().overwrites()) {
            report.add(ProblemCode.NOT_ALLOWED, where, "Only standard and master stores have unique indexes.");
        } else if (index.unique()
                && sound
                && partitionField != null
                && !index.fields().contains(partitionField)) {
            report.add(
                    ProblemCode.NOT_ALLOWED,
                    where,
                    "A unique index must include the partition field " + partitionField + ".",
                    partitionField);
        }
    }
}
