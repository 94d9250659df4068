package dev.loadstone.data.source;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A DTP's filter as a test of extracted rows. */
public final class FilterMatcher {
    private final List<Condition> conditions = new ArrayList<>();

    private record Condition(int slot, boolean isText, Predicate<Object> matcher) {}

    public FilterMatcher(RowType type, Map<Name, Selection> filter) {
        filter.forEach((name, selection) -> {
            int slot = type.slotOf(name);
            FieldType fieldType = type.fields().get(slot).type();
            conditions.add(new Condition(slot, PackageBuilder.isText(fieldType), selection.matcher(fieldType)));
        });
    }

    /** The misfits are the row's values that did not fit, by slot. */
    boolean passes(Row row, Map<Integer, InvalidValue> misfits) {
        for (int index = 0; index < conditions.size(); index++) {
            Condition condition = conditions.get(index);
            InvalidValue misfit = misfits.isEmpty() ? null : misfits.get(condition.slot());
            // Text that does not fit can still be compared. Any other such value passes, to become a row error.
            if (misfit == null
                    ? !condition.matcher().test(row.get(condition.slot()))
                    : condition.isText() && !condition.matcher().test(misfit.value())) {
                return false;
            }
        }
        return true;
    }
}
