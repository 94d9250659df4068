package dev.loadstone.engine.lookup;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.engine.lookup.sql.Literals;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a source row into the values that a lookup compares: its key, then its bounds, in the store's types. */
final class LookupProbe {
    private final Conversion[] conversions;
    private final boolean[] identities;
    private final int[] sourceSlots;
    private final Row values;
    private final int keyCount;
    /** The place of the bound of {@code latest}, or -1. */
    private final int latest;
    /** Whether the source row holds the values as they are, so that it can stand for them. */
    private final boolean direct;

    LookupProbe(LookupRead lookup, List<Field> sourceFields) {
        List<LookupPlan.Match> matches = Stream.concat(
                        lookup.keys().stream(), lookup.bounds().stream().map(LookupRead.Bound::match))
                .toList();
        keyCount = lookup.keys().size();
        latest = lookup.plan().latest() == null ? -1 : keyCount;
        conversions = matches.stream()
                .map(match -> new Conversion(
                        match.sourceField().type(), match.storeField().type()))
                .toArray(Conversion[]::new);
        sourceSlots = matches.stream()
                .mapToInt(
                        match -> Field.indexOf(sourceFields, match.sourceField().name()))
                .toArray();
        values = RowType.of(matches.stream().map(LookupPlan.Match::storeField).toList())
                .newRow();
        identities = new boolean[conversions.length];
        boolean allIdentities = true;
        for (int index = 0; index < conversions.length; index++) {
            // A routine may have put anything into a date or an alpha field.
            FieldType type = conversions[index].to();
            identities[index] = conversions[index].isIdentity() && !Literals.canBeInvalid(type) && !type.alpha();
            allIdentities &= identities[index];
        }
        direct = allIdentities;
    }

    /** A row with the values at {@link #slot}, valid until the next call; null if one cannot be converted. */
    @Nullable
    Row of(Row source) {
        if (direct) {
            return source;
        }
        try {
            for (int index = 0; index < conversions.length; index++) {
                if (identities[index]) {
                    values.take(index, source, sourceSlots[index]);
                } else {
                    Object value = source.get(sourceSlots[index]);
                    values.set(
                            index,
                            index == latest
                                    ? conversions[index].applyToUpperBound(value)
                                    : conversions[index].apply(value));
                }
            }
            return values;
        } catch (InvalidValue notOfTheType) {
            return null;
        }
    }

    List<Row> ofAll(List<Row> sourceRows) {
        if (direct) {
            return sourceRows;
        }
        return sourceRows.stream()
                .map(this::of)
                .filter(Objects::nonNull)
                .map(Row::copy)
                .toList();
    }

    boolean isDirect() {
        return direct;
    }

    int[] keySlots() {
        return IntStream.range(0, keyCount).map(this::slot).toArray();
    }

    int boundSlot(int bound) {
        return slot(keyCount + bound);
    }

    private int slot(int index) {
        return direct ? sourceSlots[index] : index;
    }
}
