package dev.loadstone.data.store.table;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Dates;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells whether a store can take a row of its inbound fields. Threads can share it. */
public final class RowCheck {
    private static final String RECORD_MODES = "NXADR";

    private final StoreDefinition store;
    private final List<Field> fields;
    private final int[] texts;
    private final int[] dates;
    private final int[] times;
    private final int[] floats;
    private final int modeSlot;
    private final int fromSlot;
    private final int partitionSlot;
    private final @Nullable Partitioning partitioning;

    /** Routines can make values that PostgreSQL would refuse. */
    private enum Check {
        TEXT,
        DATE,
        TIME,
        FLOAT,
        NONE;

        static Check of(FieldType type) {
            return switch (type.kind()) {
                case CHAR, NUMC, STRING -> TEXT;
                case DATE -> DATE;
                case TIME -> TIME;
                case FLOAT -> FLOAT;
                case INT, INT8, DEC -> NONE;
            };
        }
    }

    public RowCheck(StoreDefinition store) {
        this.store = store;
        fields = store.inboundFields();
        texts = slotsOf(Check.TEXT);
        dates = slotsOf(Check.DATE);
        times = slotsOf(Check.TIME);
        floats = slotsOf(Check.FLOAT);
        modeSlot = store.type() == StoreType.STANDARD ? fields.size() - 1 : -1;
        fromSlot = store.isTimeDependent() ? Field.indexOf(fields, Field.DATEFROM) : -1;
        partitioning = Partitioning.of(store).orElse(null);
        partitionSlot = partitioning == null ? -1 : fields.indexOf(partitioning.field());
    }

    private int[] slotsOf(Check check) {
        return IntStream.range(0, fields.size())
                .filter(slot -> Check.of(fields.get(slot).type()) == check)
                .toArray();
    }

    /** Why the row cannot be stored, or null if it can. */
    public @Nullable String problem(Row row) {
        String problem = problemOfValues(row);
        if (problem != null) {
            return problem;
        }
        if (modeSlot >= 0 && !RECORD_MODES.contains(row.text(modeSlot))) {
            return describe(row, modeSlot, "is no record mode: expected blank, N, X, A, D or R");
        }
        if (fromSlot >= 0) {
            String to = row.text(fromSlot + 1);
            if (!to.equals(FieldType.INITIAL_DATE) && row.text(fromSlot).compareTo(to) > 0) {
                return describe(row, fromSlot, "is after DATETO " + InvalidValue.quote(Dates.formatDate(to)));
            }
        }
        if (partitioning != null && partitionOf(row) == null) {
            return describe(row, partitionSlot, "fits no partition of " + store.name());
        }
        return null;
    }

    private @Nullable String problemOfValues(Row row) {
        for (int slot : texts) {
            if (row.text(slot).indexOf('\0') >= 0) {
                return describe(row, slot, "contains a NUL character");
            }
        }
        for (int slot : dates) {
            if (!Dates.isDate(row.text(slot))) {
                return describe(row, slot, "is not a date");
            }
        }
        for (int slot : times) {
            if (!Dates.isTime(row.text(slot))) {
                return describe(row, slot, "is not a time");
            }
        }
        for (int slot : floats) {
            if (!Double.isFinite(row.float64(slot))) {
                return fields.get(slot).name() + ": '" + row.float64(slot) + "' is not a number";
            }
        }
        return null;
    }

    /** The partition that takes the row; null if none does, or the store has none. */
    public @Nullable Name partitionOf(Row row) {
        return partitioning == null ? null : partitioning.partOf(row.get(partitionSlot));
    }

    private String describe(Row row, int slot, String fault) {
        Field field = fields.get(slot);
        return field.name() + ": " + InvalidValue.quote(Values.format(field.type(), row.get(slot))) + " " + fault;
    }
}
