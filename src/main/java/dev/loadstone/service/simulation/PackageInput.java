package dev.loadstone.service.simulation;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows of one package as they were extracted. They never change, so they can be run again and again. */
public final class PackageInput {
    private final int number;
    private final List<Field> fields;
    private final RowType type;
    private final List<Row> rows;
    private final long[] positions;
    private final Map<Integer, ValueFault> faults;
    private final RunCircumstances circumstances;
    private final List<String> notes;

    /** Takes over the rows. The notes say where they may differ from those that a load got or will get. */
    PackageInput(
            int number, List<Field> fields, ExtractedRows rows, RunCircumstances circumstances, List<String> notes) {
        this.number = number;
        this.fields = fields;
        this.rows = rows.rows();
        positions = rows.positions();
        this.circumstances = circumstances;
        this.notes = List.copyOf(notes);
        type = RowType.ofPackage(fields);
        faults = rows.faults().stream().collect(Collectors.toMap(ValueFault::record, fault -> fault));
    }

    /** A value that does not fit its field makes a row error, as it would in a source; an unknown field is refused. */
    public static PackageInput ofTexts(
            List<Field> fields, List<Map<String, String>> texts, RunCircumstances circumstances) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (Map<String, String> row : texts) {
            Map<String, String> byId = new LinkedHashMap<>();
            row.forEach((name, text) -> byId.put(
                    FieldNames.require(fields, Name.of(name), "The source")
                            .name()
                            .id(),
                    text));
            rows.add(byId);
        }
        return ofStored(fields, rows, circumstances);
    }

    /** For rows that were stored earlier, and may have fields that the source has lost since. */
    public static PackageInput ofStored(
            List<Field> fields, List<Map<String, String>> texts, RunCircumstances circumstances) {
        RowType type = RowType.ofPackage(fields);
        ExtractedRows rows = new ExtractedRows(texts.size());
        texts.forEach(row -> rows.addTexts(type, row, rows.rows().size()));
        return new PackageInput(1, fields, rows, circumstances, List.of());
    }

    public int number() {
        return number;
    }

    public int size() {
        return rows.size();
    }

    public List<Field> fields() {
        return fields;
    }

    public RunCircumstances circumstances() {
        return circumstances;
    }

    public List<String> notes() {
        return notes;
    }

    /** Its place in the source's order, by which stored rows and the error stack know it. */
    public long position(int record) {
        return positions[record - 1];
    }

    /** With the source's own text where a value did not fit. */
    public Map<String, String> texts(int record) {
        ValueFault fault = faults.get(record);
        return fault == null ? type.format(rows.get(record - 1)) : fault.texts();
    }

    public List<Map<String, String>> texts() {
        return IntStream.rangeClosed(1, size()).mapToObj(this::texts).toList();
    }

    /** The records of the rows that pass all selections. A value that did not fit is compared as its text. */
    public List<Integer> records(Map<Name, Selection> filter) {
        IntPredicate passes = record -> true;
        for (Map.Entry<Name, Selection> entry : filter.entrySet()) {
            Field field = FieldNames.require(fields, entry.getKey(), "The source");
            entry.getValue().fault(field.type()).ifPresent(fault -> {
                throw new Refusal(field.name() + ": " + fault + ".");
            });
            int slot = fields.indexOf(field);
            Predicate<Object> matcher = entry.getValue().matcher(field.type());
            Predicate<Object> textMatcher = entry.getValue().matcher(FieldType.STRING);
            passes = passes.and(record -> isMisfit(record, field)
                    ? textMatcher.test(texts(record).getOrDefault(field.name().id(), ""))
                    : matcher.test(rows.get(record - 1).get(slot)));
        }
        return IntStream.rangeClosed(1, size()).filter(passes).boxed().toList();
    }

    private boolean isMisfit(int record, Field field) {
        ValueFault fault = faults.get(record);
        return fault != null && fault.field().equals(field.name());
    }

    /** Only these rows, numbered anew from 1. */
    public PackageInput only(List<Integer> records) {
        return records.size() == size()
                ? this
                : new PackageInput(number, fields, copy(records, fields), circumstances, notes);
    }

    /** A copy that routines may change. A draft's source may have other fields. */
    ExtractedRows extract(List<Field> wanted) {
        return copy(IntStream.rangeClosed(1, size()).boxed().toList(), wanted);
    }

    private ExtractedRows copy(List<Integer> records, List<Field> wanted) {
        ExtractedRows copy = new ExtractedRows(records.size());
        RowType otherType = wanted.equals(fields) ? null : RowType.ofPackage(wanted);
        for (int record : records) {
            if (otherType != null) {
                copy.addTexts(otherType, texts(record), record);
            } else {
                copy.add(rows.get(record - 1).copy(), record);
                ValueFault fault = faults.get(record);
                if (fault != null) {
                    copy.addFault(fault.field(), fault.message(), fault.texts());
                }
            }
        }
        return copy;
    }
}
