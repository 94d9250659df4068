package dev.loadstone.abap.runtime.host;

import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rows of {@code l_t_range}, which a DTP's filter routine fills. */
public final class FilterRanges {
    public static final Structure LINE = new Structure(List.of(
            new Structure.Component("IOBJNM", Scalar.character(30)),
            new Structure.Component("FIELDNAME", Scalar.character(30)),
            new Structure.Component("SIGN", Scalar.FLAG),
            new Structure.Component("OPTION", Scalar.character(2)),
            new Structure.Component("LOW", Scalar.character(60)),
            new Structure.Component("HIGH", Scalar.character(60))));

    private FilterRanges() {}

    /**
     * The selection that the rows make; a row may leave the field's name out.
     *
     * @throws InvalidValue if a row has no meaning for the field
     */
    public static Selection toSelection(List<Row> rows, Field field) {
        List<Range> ranges = rows.stream().map(row -> Range.of(row, field)).toList();
        List<Range> including = ranges.stream().filter(Range::including).toList();
        List<Selection.Entry> entries = new ArrayList<>();
        for (Range range : ranges) {
            if (!range.including()) {
                entries.add(new Selection.Not(range.entry()));
            } else if (!(range.entry() instanceof Selection.Not) || including.size() == 1) {
                entries.add(range.entry());
            } else {
                addOpen(range, including, field.type(), entries);
            }
        }
        Selection selection = new Selection(entries);
        selection.matcher(field.type());
        return selection;
    }

    /** A selection has no open ranges: this adds the closed one, less the ends that no other row includes. */
    private static void addOpen(Range range, List<Range> including, FieldType type, List<Selection.Entry> entries) {
        if (range.option().equals("NP")) {
            throw new InvalidValue("NP", "with SIGN I cannot be combined with other including rows in a filter");
        }
        String upper = range.option().equals("NB") ? range.high() : range.low();
        if (!range.option().equals("GT")) {
            entries.add(new Selection.Range(null, range.low()));
        }
        if (!range.option().equals("LT")) {
            entries.add(new Selection.Range(upper, null));
        }
        Stream.of(range.low(), upper)
                .distinct()
                .filter(end -> including.stream()
                        .noneMatch(other ->
                                Selection.of(other.entry()).matcher(type).test(Values.parse(type, end))))
                .forEach(end -> entries.add(new Selection.Not(new Selection.Value(end))));
    }

    private record Range(boolean including, String option, String low, String high) {
        static Range of(Row row, Field field) {
            String name = row.text(LINE.slotOf("FIELDNAME"));
            String sign = row.text(LINE.slotOf("SIGN"));
            String option = row.text(LINE.slotOf("OPTION"));
            String low = row.text(LINE.slotOf("LOW"));
            if (!name.isEmpty() && !Name.of(name).equals(field.name())) {
                throw new InvalidValue(name, "is not the field " + field.name() + ", which this routine filters");
            }
            if (!sign.equals("I") && !sign.equals("E")) {
                throw new InvalidValue(sign, "is no SIGN: expected I or E");
            }
            if (option.endsWith("P") && field.type().kind() == FieldType.Kind.DATE) {
                // A selection's pattern meets a date as the API shows it.
                low = low.replaceFirst("^([^*]{4})([^*]{2})", "$1-$2-").replaceFirst("^([^*-]{4})([^*-])", "$1-$2");
            }
            return new Range(sign.equals("I"), option, low, row.text(LINE.slotOf("HIGH")));
        }

        Selection.Entry entry() {
            return switch (option) {
                case "EQ" -> new Selection.Value(low);
                case "NE" -> new Selection.Not(new Selection.Value(low));
                case "BT" -> new Selection.Range(low, high);
                case "NB" -> new Selection.Not(new Selection.Range(low, high));
                case "GE" -> new Selection.Range(low, null);
                case "LT" -> new Selection.Not(new Selection.Range(low, null));
                case "LE" -> new Selection.Range(null, low);
                case "GT" -> new Selection.Not(new Selection.Range(null, low));
                case "CP" -> new Selection.Wildcard(low);
                case "NP" -> new Selection.Not(new Selection.Wildcard(low));
                default ->
                    throw new InvalidValue(option, "is no OPTION: expected EQ, NE, BT, NB, GE, GT, LE, LT, CP or NP");
            };
        }
    }
}
