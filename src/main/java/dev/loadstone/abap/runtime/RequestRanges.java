package dev.loadstone.abap.runtime;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request's filter and fields, in the tables in which BW hands them to code. */
public final class RequestRanges {
    private static final Scalar VALUE = Scalar.character(45);
    private static final Structure.Component FIELD = new Structure.Component("FIELDNM", Scalar.character(30));
    private static final List<Structure.Component> RANGE =
            ((Structure) TableType.rangeOf(VALUE).row()).components();

    /** An exit's {@code i_t_select}. */
    public static final TableType SELECT = TableType.standard(line(FIELD));

    /** An exit's {@code i_t_fields}. */
    public static final TableType FIELDS = TableType.standard(new Structure(List.of(FIELD)));

    /** What {@code get_th_range} returns. */
    public static final TableType HASHED = hashed(line(FIELD, new Structure.Component("POSIT", Scalar.INT)));

    private static final Map<String, String> OPPOSITES = Map.of(
            "EQ", "NE", "NE", "EQ", "BT", "NB", "NB", "BT", "GE", "LT", "LT", "GE", "LE", "GT", "GT", "LE", "CP", "NP",
            "NP", "CP");

    private record Range(String option, String low, String high) {}

    private RequestRanges() {}

    private static Structure line(Structure.Component... first) {
        return new Structure(Stream.concat(Stream.of(first), RANGE.stream()).toList());
    }

    private static TableType hashed(Structure line) {
        return new TableType(
                TableType.Kind.HASHED, line, List.of(Column.of(line, 0), Column.of(line, 1)), true, List.of());
    }

    public static Table fields(FieldSpellings spellings, String... ids) {
        Table table = Table.of(FIELDS);
        for (String id : ids) {
            Row row = table.newLine();
            row.setText(0, spellings.of(id));
            table.add(row);
        }
        return table;
    }

    public static Table ranges(LoadFacts load, FieldSpellings spellings, TableType type) {
        Table table = Table.of(type);
        Structure line = type.line();
        load.filter().forEach((field, selection) -> {
            int position = 0;
            for (Selection.Entry entry : selection.entries()) {
                Range range = rangeOf(entry instanceof Selection.Not not ? not.entry() : entry, field);
                Row row = table.newLine();
                row.setText(0, spellings.of(field.name().id()));
                if (type.equals(HASHED)) {
                    row.set(1, ++position);
                }
                row.setText(line.slotOf("SIGN"), entry instanceof Selection.Not ? "E" : "I");
                row.setText(line.slotOf("OPTION"), range.option());
                row.setText(line.slotOf("LOW"), fitted(range.low(), field));
                row.setText(line.slotOf("HIGH"), fitted(range.high(), field));
                table.add(row);
            }
        });
        return table;
    }

    private static Range rangeOf(Selection.Entry entry, Field field) {
        return switch (entry) {
            case Selection.Value(String text) -> new Range("EQ", internal(text, field), "");
            case Selection.Range(String from, String to) -> between(from, to, field);
            case Selection.Wildcard(String pattern) ->
                new Range("CP", pattern.replace("#", "##").replaceAll(separatorsOf(field), ""), "");
            case Selection.Not(Selection.Entry inner) -> {
                Range range = rangeOf(inner, field);
                yield new Range(Objects.requireNonNull(OPPOSITES.get(range.option())), range.low(), range.high());
            }
        };
    }

    private static Range between(@Nullable String from, @Nullable String to, Field field) {
        if (from == null) {
            return to == null ? new Range("CP", "*", "") : new Range("LE", internal(to, field), "");
        }
        return to == null
                ? new Range("GE", internal(from, field), "")
                : new Range("BT", internal(from, field), internal(to, field));
    }

    /** A selection's pattern meets a date or time as the API shows it. */
    private static String separatorsOf(Field field) {
        Scalar type = Scalar.of(field);
        return type.is(Scalar.Kind.D) || type.is(Scalar.Kind.T) ? "[-:]" : "";
    }

    private static String internal(String text, Field field) {
        Object value = Values.parseTyped(field.type(), text);
        Scalar type = Scalar.of(field);
        String shown = (String) Conversions.convert(value, type, Scalar.STRING);
        return type.isNumeric() ? shown.strip() : shown;
    }

    private static String fitted(String value, Field field) {
        if (value.length() > VALUE.length()) {
            throw AbapException.fatal("The filter on " + field.name() + " has a value of over " + VALUE.length()
                    + " characters, which BW's table of ranges cannot hold");
        }
        return value.stripTrailing();
    }
}
