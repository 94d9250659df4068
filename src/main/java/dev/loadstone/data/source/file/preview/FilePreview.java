package dev.loadstone.data.source.file.preview;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.PackageBuilder;
import dev.loadstone.data.source.SourcePreview;
import dev.loadstone.data.source.TypeHints;
import dev.loadstone.data.source.file.CellReader;
import dev.loadstone.data.source.file.format.Upload;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.value.DateOrder;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Proposes a source for an unknown file: its settings and fields. A setting that the file leaves open stays so. */
public final class FilePreview {
    private final FileOrigin declared;
    private final TableProfile table;
    private final List<String> notes = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final Set<String> emptyAs;
    private final FileOrigin proposed;
    /** With a guess for what is open, so that rows can be shown. */
    private final FileOrigin guessed;

    private FilePreview(TableProfile table, FileOrigin declared, TypeHints hints) {
        this.table = table;
        this.declared = declared;
        emptyAs = new LinkedHashSet<>(declared.emptyAs());
        String decimal = declared.decimal() != null
                ? declared.decimal()
                : decide(
                        ".",
                        ",",
                        (column, mark) -> column.speaksFor(mark.charAt(0)),
                        "The numbers can be read with a decimal point or a decimal comma. Choose the decimal mark.");
        DateOrder order = declared.dateOrder() != null
                ? declared.dateOrder()
                : decide(
                        DateOrder.DMY,
                        DateOrder.MDY,
                        ColumnProfile::speaksFor,
                        "The dates can be read with the day or the month first. Choose the date order.");
        String likelyMark =
                Objects.requireNonNullElse(decimal, table.header().separator().equals(";") ? "," : ".");
        for (int column = 0; column < table.names().size(); column++) {
            ColumnProfile profile = table.columns().get(column);
            FieldType type = profile.type(likelyMark.charAt(0), order == DateOrder.MDY ? order : DateOrder.DMY, hints);
            fields.add(new Field(table.names().get(column), type));
            emptyAs.addAll(profile.emptyWords(type));
        }
        proposed = origin(decimal, order);
        guessed = origin(likelyMark, Objects.requireNonNullElse(order, DateOrder.DMY));
    }

    /**
     * Reads the file and stores nothing.
     *
     * @param declared the settings that the user has chosen so far, which are kept
     * @throws Refusal if no source could read the file with them
     */
    public static SourcePreview of(InputStream content, FileOrigin declared, TypeHints hints, int rows) {
        try (Upload upload = Upload.receive(content, FileLimits.STANDARD)) {
            FilePreview preview =
                    new FilePreview(TableProfile.of(upload, declared, rows, new BitSet()), declared, hints);
            TrialStaging trial = preview.tryOn(upload);
            if (!trial.totals().isEmpty()) {
                // Their labels would turn a column of dates into one of texts.
                preview = new FilePreview(TableProfile.of(upload, declared, rows, trial.totals()), declared, hints);
                trial = preview.tryOn(upload);
            }
            trial.refusal().ifPresent(preview.notes::add);
            return preview.propose();
        } catch (FileFault fault) {
            throw FileFault.refusal("file", List.of(fault));
        }
    }

    /** The value that more columns speak for. */
    private <S> @Nullable S decide(S first, S second, BiPredicate<ColumnProfile, S> speaksFor, String noteIfOpen) {
        long forFirst = table.columns().stream()
                .filter(column -> speaksFor.test(column, first))
                .count();
        long forSecond = table.columns().stream()
                .filter(column -> speaksFor.test(column, second))
                .count();
        if (forFirst == forSecond && forFirst > 0) {
            notes.add(noteIfOpen);
        }
        return forFirst == forSecond ? null : forFirst > forSecond ? first : second;
    }

    private FileOrigin origin(@Nullable String decimal, @Nullable DateOrder order) {
        return new FileOrigin(
                declared.encoding(),
                table.header().separator().isEmpty()
                        ? declared.separator()
                        : table.header().separator(),
                decimal,
                order,
                List.copyOf(emptyAs),
                declared.sheet(),
                declared.quotes(),
                declared.totals(),
                declared.inbox());
    }

    private TrialStaging tryOn(Upload upload) {
        return TrialStaging.of(upload, guessed, fields, table.sheet(), TableProfile.ROWS);
    }

    private SourcePreview propose() {
        if (!table.whole()) {
            notes.add("The proposals follow from the first " + TableProfile.ROWS + " rows.");
        }
        return new SourcePreview(
                proposed,
                table.header().cells().subList(0, fields.size()),
                fields,
                List.of(),
                table.key().among(fields),
                texts(),
                List.copyOf(notes));
    }

    private List<Map<String, String>> texts() {
        CellReader cells = new CellReader(guessed);
        boolean inWorkbook = table.header().layout() == Header.Layout.SHEET;
        RowType type = RowType.ofPackage(fields);
        PackageBuilder collector =
                new PackageBuilder(type, Map.of(), table.firstLines().size());
        for (Line line : table.firstLines()) {
            Row row = type.newRow();
            for (int slot = 0; slot < fields.size(); slot++) {
                try {
                    cells.read(line.number(), line.cell(slot), inWorkbook, fields.get(slot), row, slot);
                } catch (InvalidValue invalid) {
                    collector.misfit(slot, invalid);
                }
            }
            collector.add(row, line.number());
        }
        return collector.rows().texts(type);
    }
}
