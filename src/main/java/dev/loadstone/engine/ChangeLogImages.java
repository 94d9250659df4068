package dev.loadstone.engine;

import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.model.Field;
import dev.loadstone.model.Rule;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adapts the reversing images (X and R) of a standard store's change log, whose numbers are negated, to their target. */
final class ChangeLogImages {
    private final int recordMode;
    private final boolean dropped;
    private final boolean summedInMaster;
    private final BitSet notSummed = new BitSet();
    private final Row initial;
    private final int[] identifyingNumbers;

    ChangeLogImages(StoreDefinition origin, TransformationPlan plan) {
        List<Field> fields = plan.sourceFields();
        recordMode = Field.indexOf(fields, Field.RECORDMODE);
        // Master data has no record mode, so it would store the negated numbers as attributes.
        boolean master = plan.target().type() == StoreType.MASTER;
        summedInMaster = master && plan.updates().contains(FieldUpdate.SUM);
        dropped = master && !summedInMaster;
        initial = RowType.ofPackage(plan.targetFields()).newRow();
        List<Field> stored = plan.target().fields();
        for (int slot = 0; slot < stored.size(); slot++) {
            notSummed.set(
                    slot,
                    !plan.target().key().contains(stored.get(slot).name())
                            && plan.updates().get(slot) != FieldUpdate.SUM);
        }
        identifyingNumbers = IntStream.range(0, fields.size())
                .filter(slot -> fields.get(slot).type().isNumber()
                        && !origin.key().contains(fields.get(slot).name()))
                .filter(slot -> onlyIdentifies(fields.get(slot), plan))
                .toArray();
    }

    /** Whether the number is a key of the target or of a lookup, and no amount. Negated, it would name another row. */
    private static boolean onlyIdentifies(Field field, TransformationPlan plan) {
        Map<Boolean, Long> rulesByIsKey = plan.groups().stream()
                .flatMap(List::stream)
                .filter(rule -> rule.derivation() instanceof Rule.Direct direct
                        && direct.field().equals(field.name()))
                .collect(Collectors.partitioningBy(
                        rule -> plan.target().key().contains(rule.target().name())
                                || !rule.target().type().isNumber(),
                        Collectors.counting()));
        boolean matched = plan.lookups().stream()
                .flatMap(lookup -> lookup.keys().stream())
                .anyMatch(key -> key.sourceField().equals(field));
        boolean calculatedWith = plan.codedRules().stream()
                .anyMatch(rule -> rule.derivation() instanceof Rule.Formula formula
                        && FormulaInputs.of(formula.code()).stream()
                                .anyMatch(input -> input.field().equals(field.name())));
        return (matched || rulesByIsKey.getOrDefault(true, 0L) > 0)
                && rulesByIsKey.getOrDefault(false, 0L) == 0
                && !calculatedWith;
    }

    /** Changes the list and its rows in place. */
    void adapt(List<Row> rows) {
        if (dropped) {
            rows.removeIf(this::isReversing);
            return;
        }
        for (int slot : identifyingNumbers) {
            for (Row row : rows) {
                if (isReversing(row)) {
                    negate(row, slot);
                }
            }
        }
    }

    /** The records that count for the sums of master data only, as a before image does in a standard store. */
    BitSet recordsForSumsOnly(List<Row> source) {
        BitSet records = new BitSet();
        if (summedInMaster) {
            source.stream().filter(this::isReversing).forEach(row -> records.set(Records.of(row)));
        }
        return records;
    }

    /** Empties the result of such a record but for key and sums, and returns the slots that it must not update. */
    BitSet keepOnlySums(Row result) {
        notSummed.stream().forEach(slot -> result.set(slot, initial.get(slot)));
        return notSummed;
    }

    private boolean isReversing(Row row) {
        return row.text(recordMode).equals("X") || row.text(recordMode).equals("R");
    }

    private static void negate(Row row, int slot) {
        switch (row.storage(slot)) {
            case INT32 -> row.setInt32(slot, -row.int32(slot));
            case INT64 -> row.setInt64(slot, -row.int64(slot));
            case FLOAT64 -> row.setFloat64(slot, 0.0 - row.float64(slot));
            default -> row.setDecimal(slot, row.decimal(slot).negate());
        }
    }
}
