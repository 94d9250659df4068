package dev.loadstone.data.source.file;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.grid.NumberText;
import dev.loadstone.data.source.file.grid.SheetValue;
import dev.loadstone.data.source.file.grid.SpreadsheetErrors;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.value.DateOrder;
import dev.loadstone.model.value.DateText;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Storage;
import dev.loadstone.model.value.Texts;
import dev.loadstone.model.value.Values;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the cells of one file into field values, and learns the file's open settings as it goes. */
public final class CellReader {
    private static final int DATES_REMEMBERED = 50_000;
    private static final char NO_MARK = '0';

    private final Set<String> emptyAs;
    private final InferredSetting<Character> decimal;
    private final InferredSetting<DateOrder> dateOrder;
    private final DateOrder dotted;
    private final Map<String, String> dates = new HashMap<>();

    public CellReader(SourceDefinition.FileOrigin settings) {
        emptyAs = Set.copyOf(settings.emptyAs());
        String mark = settings.decimal();
        DateOrder order = settings.dateOrder();
        decimal = new InferredSetting<>("decimal", mark == null ? List.of('.', ',') : List.of(mark.charAt(0)));
        dateOrder = new InferredSetting<>(
                "date-order", order == null ? List.of(DateOrder.DMY, DateOrder.MDY) : List.of(order));
        dotted = order == DateOrder.MDY ? DateOrder.MDY : DateOrder.DMY;
    }

    public static boolean holdsWords(FieldType type) {
        return switch (type.kind()) {
            case CHAR, STRING -> true;
            case NUMC, INT, INT8, DEC, FLOAT, DATE, TIME -> false;
        };
    }

    InferredSetting<Character> decimal() {
        return decimal;
    }

    /** Whether the rows so far were read with a guess that a later value has ruled out. */
    boolean isOutdated() {
        return decimal.isOutdated() || dateOrder.isOutdated();
    }

    void startOver() {
        decimal.startOver();
        dateOrder.startOver();
        dates.clear();
    }

    /** At the end of the file: the settings that it has left open, where that matters. */
    List<FileFault> ambiguities() {
        return Stream.concat(decimal.ambiguity().stream(), dateOrder.ambiguity().stream())
                .toList();
    }

    /** Sets the slot, or throws InvalidValue if the cell holds no value of the field's type. */
    public void read(long line, Object found, boolean inWorkbook, Field field, Row row, int slot) {
        FieldType type = field.type();
        Object cell = found instanceof SheetValue.Merged merged ? merged.valueFor(type) : found;
        String written = cell.toString();
        String text = Line.stripped(written);
        if (!emptyAs.isEmpty() && emptyAs.contains(text)) {
            row.set(slot, type.initialValue());
        } else if (cell instanceof SheetValue typed) {
            row.set(slot, Values.parse(type, typed.textFor(type)));
        } else if (!inWorkbook && SpreadsheetErrors.isError(text)) {
            throw SpreadsheetErrors.refusal(text);
        } else if (text.isEmpty() && type.kind() != FieldType.Kind.STRING) {
            row.set(slot, type.initialValue());
        } else {
            switch (type.kind()) {
                case STRING -> row.setText(slot, Texts.storable(written));
                case CHAR -> row.setText(slot, Texts.toChar(type, key(text)));
                case NUMC -> row.setText(slot, Texts.toNumc(type, Texts.storable(key(text))));
                case INT, INT8, DEC, FLOAT -> readNumber(line, text, field, row, slot);
                case DATE -> row.setText(slot, date(line, text, field));
                case TIME -> row.setText(slot, DateText.readTime(Texts.storable(text)));
            }
        }
    }

    private static String key(String text) {
        // Programs write ="007" to keep a spreadsheet from dropping the zeros.
        boolean guarded = text.charAt(0) == '=' && text.length() > 2 && text.charAt(1) == '"' && text.endsWith("\"");
        String value = guarded ? text.substring(2, text.length() - 1) : text;
        NumberText.refuseScientific(value);
        return value;
    }

    private void readNumber(long line, String text, Field field, Row row, int slot) {
        FieldType type = field.type();
        Storage storage = type.storage();
        long plain = storage == Storage.INT32 || storage == Storage.INT64
                ? NumberText.readPlain(text, decimal.isDecided() ? decimal.value() : NO_MARK, type)
                : NumberText.NOT_PLAIN;
        if (plain == NumberText.NOT_PLAIN) {
            Object value = decimal.read(line, field, Texts.storable(text), mark -> {
                BigDecimal number = NumberText.read(text, mark);
                return number == null ? null : NumberText.fit(type, number);
            });
            if (value == null) {
                throw new InvalidValue(text, "is not a number" + (NumberText.isNumber(text) ? decimal.describe() : ""));
            }
            row.set(slot, value);
        } else if (storage == Storage.INT32) {
            row.setInt32(slot, (int) plain);
        } else {
            row.setInt64(slot, plain);
        }
    }

    private String date(long line, String text, Field field) {
        String known = dates.get(text);
        if (known != null) {
            return known;
        }
        DateOrder before = dateOrder.value();
        String date =
                (String) dateOrder.read(line, field, Texts.storable(text), order -> DateText.read(text, order, dotted));
        if (date == null) {
            throw new InvalidValue(text, "is not a date" + dateOrder.describe());
        }
        if (dateOrder.value() != before || dates.size() == DATES_REMEMBERED) {
            dates.clear();
        }
        dates.put(text, date);
        return date;
    }
}
