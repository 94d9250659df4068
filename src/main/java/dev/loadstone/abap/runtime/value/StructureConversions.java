package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Fragment;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.List;

/** Conversions between structures of different types, and between a structure and a text field. */
final class StructureConversions {
    private StructureConversions() {}

    /** The text at the start of a structure. Changing it leaves the other components as they are. */
    static final class LeadingText extends Cell {
        private final Cell whole;
        private final Fragment fragment;

        LeadingText(Cell whole, Scalar type) {
            super(type);
            this.whole = whole;
            fragment = Fragment.of((Structure) whole.type()).get(0);
        }

        @Override
        public Object get() {
            return gather((Row) whole.get(), fragment);
        }

        @Override
        public void set(Run run, Object value) {
            Row changed = (Row) whole.copy().get();
            spread((String) value, fragment, changed);
            whole.set(run, changed);
        }
    }

    static Object convert(Object value, Type from, Type to) {
        if (!(from instanceof Structure source)) {
            Row row = Data.newRow((Structure) to);
            Fragment first = Fragment.of((Structure) to).get(0);
            spread((String) Conversions.convert(value, from, first.type()), first, row);
            return row;
        }
        List<Fragment> given = Fragment.of(source);
        if (!(to instanceof Structure target)) {
            return Conversions.convert(
                    gather((Row) value, given.get(0)), given.get(0).type(), to);
        }
        Row row = Data.newRow(target);
        List<Fragment> wanted = Fragment.of(target);
        for (int index = 0; index < Math.min(given.size(), wanted.size()); index++) {
            Fragment fragment = wanted.get(index);
            if (fragment.isText()) {
                spread(gather((Row) value, given.get(index)), fragment, row);
            } else {
                Object part = Data.get((Row) value, given.get(index).columns().get(0));
                Data.put(row, fragment.columns().get(0), part);
            }
        }
        return row;
    }

    private static String gather(Row row, Fragment fragment) {
        StringBuilder text = new StringBuilder();
        for (Column column : fragment.columns()) {
            text.append(Chars.padded((String) Data.get(row, column), ((Scalar) column.type()).length()));
        }
        return Chars.trimmed(text.toString());
    }

    private static void spread(String text, Fragment fragment, Row row) {
        int offset = 0;
        for (Column column : fragment.columns()) {
            Scalar type = (Scalar) column.type();
            Data.put(row, column, Chars.stored(text.substring(Math.min(offset, text.length())), type));
            offset += type.length();
        }
    }
}
