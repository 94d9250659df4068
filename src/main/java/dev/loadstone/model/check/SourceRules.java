package dev.loadstone.model.check;

import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.util.List;

/** The rules for a source. Whether its file or table has the fields shows only when that is read. */
record SourceRules(SourceDefinition source, ProblemReport report) {
    void check() {
        FieldRules.check(source.fields(), List.of(), report);
        report.checkFieldList(Place.of("appended"), source.name(), source.fields(), source.appended());
        if (!source.fields().isEmpty() && source.originFields().isEmpty()) {
            report.add(
                    ProblemCode.MISSING, Place.of("appended"), "At least one field must come from the file or table.");
        }
        if (report.checkFieldList(Place.KEY, source.name(), source.fields(), source.key())) {
            source.key().forEach(name -> checkNotAppended(Place.KEY, name));
        }
        source.columns().forEach(this::checkColumn);
        switch (source.origin()) {
            case TableOrigin table -> check(table);
            case FileOrigin file -> check(file);
        }
    }

    private void checkColumn(Name field, Name column) {
        Place where = Place.COLUMNS.child(field);
        report.field(where, source.name(), source.fields(), field).ifPresent(known -> checkNotAppended(where, field));
        report.checkName(where, column);
    }

    private void checkNotAppended(Place where, Name name) {
        if (source.appended().contains(name)) {
            report.add(
                    ProblemCode.NOT_ALLOWED,
                    where,
                    name + " is appended, so it has no value until the rows have been read.",
                    name);
        }
    }

    private void check(TableOrigin table) {
        report.resolve(Place.of("table", "connection"), ObjectKind.CONNECTION, table.connection());
        if (table.table().isBlank()) {
            report.add(ProblemCode.MISSING, Place.of("table", "name"), "The table's name is missing.");
        }
        Name deltaField = table.deltaField();
        if (deltaField != null) {
            report.field(Place.of("table", "delta-field"), source.name(), source.fields(), deltaField)
                    .ifPresent(field -> checkNotAppended(Place.of("table", "delta-field"), deltaField));
        }
        if (table.safetyInterval() < 0) {
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("table", "safety-interval"),
                    "The safety interval cannot be negative.");
        } else if (table.safetyInterval() > 0 && deltaField == null) {
            report.add(
                    ProblemCode.NOT_ALLOWED,
                    Place.of("table", "safety-interval"),
                    "A safety interval needs a delta-field.");
        }
    }

    private void check(FileOrigin file) {
        String encoding = file.encoding();
        if (encoding != null && !isEncoding(encoding)) {
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("file", "encoding"),
                    InvalidValue.quote(encoding)
                            + " is no known encoding. Usual ones are UTF-8, UTF-16 and windows-1252.");
        }
        String separator = file.separator();
        if (separator != null && (separator.length() != 1 || "\"\r\n\0".contains(separator))) {
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("file", "separator"),
                    "The separator must be one character, and no quote or line end. Write a tab as \"\\t\".");
        }
        String inbox = file.inbox();
        if (inbox != null && !inbox.matches("\\w[\\w.-]{0,99}")) {
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("file", "inbox"),
                    InvalidValue.quote(inbox)
                            + " is no name of a folder. Use letters, digits, _, - and .; the inbox sales is the folder inbox/sales in the server's home.");
        }
        String decimal = file.decimal();
        if (decimal != null && !decimal.equals(".") && !decimal.equals(",")) {
            report.add(
                    ProblemCode.INVALID_VALUE,
                    Place.of("file", "decimal"),
                    "The decimal mark is a point or a comma, not " + InvalidValue.quote(decimal) + ".");
        }
    }

    private static boolean isEncoding(String name) {
        try {
            return Charset.isSupported(name);
        } catch (IllegalCharsetNameException illegal) {
            return false;
        }
    }
}
