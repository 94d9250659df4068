package dev.loadstone.source.file;

import dev.loadstone.model.Field;
import dev.loadstone.model.FieldType;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Name;
import dev.loadstone.model.SourceDefinition.DateOrder;
import dev.loadstone.model.SourceDefinition.FileOrigin;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ColumnNames;
import dev.loadstone.source.RowCollector;
import dev.loadstone.source.SourcePreview;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Proposes a source for an unknown file: its settings, fields and key. */
public final class FilePreview {
    private static final int ROWS_PROFILED = 100_000;

    private final FileOrigin declared;
    private final Header header;
    private final List<Name> names;
    private final List<ColumnProfile> profiles;
    private final KeyCandidate key = new KeyCandidate();
    private final List<Line> shown = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private FilePreview(Grid grid, FileOrigin declared, int rows) {
        this.declared = declared;
        header = grid.header();
        names = new ColumnNames(header.cells()).fieldNames().subList(0, header.width());
        profiles = names.stream().map(ColumnProfile::new).toList();
        RowShape shape = new RowShape(header, header.width(), declared);
        shape.checkDecoded(new Line(header.line(), List.copyOf(header.cells())));
        int count = 0;
        for (Line line = grid.next(); line != null; line = grid.next()) {
            if (count++ == ROWS_PROFILED) {
                notes.add("Types and key follow from the first " + ROWS_PROFILED + " rows.");
                break;
            }
            shape.check(line);
            for (int column = 0; column < profiles.size(); column++) {
                Object cell = line.cells().get(column);
                profiles.get(column).add(declared.emptyAs().contains(line.text(column)) ? "" : cell);
            }
            key.add(line);
            if (shown.size() < rows) {
                shown.add(line);
            }
        }
    }

    /**
     * Reads the file and stores nothing.
     *
     * @param declared the settings that the user has chosen so far, which are kept
     * @throws Refusal if no source could read the file with them
     */
    public static SourcePreview of(InputStream content, FileOrigin declared, int rows) {
        try (Upload upload = Upload.receive(content, FileLimits.STANDARD);
                Grid grid = upload.open(declared, new LikelyHeader())) {
            return new FilePreview(grid, declared, rows).propose();
        } catch (FileFault fault) {
            throw FileFault.refusal("file", List.of(fault));
        }
    }

    private SourcePreview propose() {
        String decimal = declared.decimal() != null ? declared.decimal() : proposeDecimal();
        DateOrder order = declared.dateOrder() != null ? declared.dateOrder() : proposeDateOrder();
        List<Field> fields = new ArrayList<>();
        Set<String> emptyAs = new LinkedHashSet<>(declared.emptyAs());
        for (int column = 0; column < names.size(); column++) {
            FieldType type = profiles.get(column)
                    .type(decimal == null ? '.' : decimal.charAt(0), order == DateOrder.MDY ? order : DateOrder.DMY);
            fields.add(new Field(names.get(column), type));
            emptyAs.addAll(profiles.get(column).emptyWords(type));
        }
        String separator = header.separator().isEmpty() ? declared.separator() : header.separator();
        FileOrigin origin = new FileOrigin(
                declared.encoding(),
                separator,
                decimal,
                order,
                List.copyOf(emptyAs),
                declared.sheet(),
                declared.inbox());
        List<Map<String, String>> rows = texts(origin, fields);
        return new SourcePreview(
                origin, header.cells().subList(0, names.size()), fields, key.among(fields), rows, List.copyOf(notes));
    }

    private @Nullable String proposeDecimal() {
        long points = profiles.stream().filter(column -> column.speaksFor('.')).count();
        long commas = profiles.stream().filter(column -> column.speaksFor(',')).count();
        if (points + commas == 0) {
            return null;
        }
        if (points == commas) {
            notes.add("The numbers can be read with a decimal point or a decimal comma. Check the decimal setting.");
        }
        return commas > points || (commas == points && header.separator().equals(";")) ? "," : ".";
    }

    private @Nullable DateOrder proposeDateOrder() {
        long dayFirst = profiles.stream()
                .filter(column -> column.speaksFor(DateOrder.DMY))
                .count();
        long monthFirst = profiles.stream()
                .filter(column -> column.speaksFor(DateOrder.MDY))
                .count();
        if (dayFirst + monthFirst == 0) {
            return null;
        }
        if (dayFirst == monthFirst) {
            notes.add("The dates can be read with the day or the month first. Check the date order.");
        }
        return monthFirst > dayFirst ? DateOrder.MDY : DateOrder.DMY;
    }

    private List<Map<String, String>> texts(FileOrigin origin, List<Field> fields) {
        CellReader cells = new CellReader(origin);
        RowType type = RowType.ofPackage(fields);
        RowCollector collector = new RowCollector(type, Map.of(), shown.size());
        for (Line line : shown) {
            Row row = type.newRow();
            for (int slot = 0; slot < fields.size(); slot++) {
                try {
                    cells.read(line.number(), line.cells().get(slot), fields.get(slot), row, slot);
                } catch (InvalidValue invalid) {
                    collector.misfit(slot, invalid);
                }
            }
            collector.add(row, line.number());
        }
        collector.rows().faults().stream()
                .findFirst()
                .ifPresent(fault -> notes.add("Staging will refuse " + fault.field() + ": " + fault.message() + "."));
        return collector.rows().texts(type);
    }
}
