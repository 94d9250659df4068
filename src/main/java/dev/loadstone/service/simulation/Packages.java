package dev.loadstone.service.simulation;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The packages of a load, to be read one after the other while their {@link Sandbox} is open. */
public final class Packages implements AutoCloseable {
    private final Extraction extraction;
    private final PackageReader reader;
    private final List<Field> fields;
    private final RunCircumstances circumstances;
    private final List<String> notes;
    private boolean asRead;
    private int count;

    Packages(Extraction extraction, Sandbox sandbox, RunCircumstances circumstances, List<String> notes)
            throws SQLException {
        this.extraction = extraction;
        this.circumstances = circumstances;
        this.notes =
                Stream.concat(notes.stream(), extraction.warnings().stream()).toList();
        fields = sandbox.load().plan().sourceFields();
        try {
            reader = extraction.reader(sandbox.connection());
        } catch (SQLException | RuntimeException failure) {
            extraction.close();
            throw failure;
        }
    }

    Packages asRead(boolean same) {
        asRead = same;
        return this;
    }

    /** Whether they are those of a past request, with the very rows that it read. */
    public boolean areAsRead() {
        return asRead;
    }

    public List<String> notes() {
        return notes;
    }

    /** The next package, or null after the last. */
    public @Nullable PackageInput next() throws SQLException {
        return nextFrom(1);
    }

    private @Nullable PackageInput nextFrom(int lowest) throws SQLException {
        for (SourcePackage range = extraction.next(); range != null; range = extraction.next()) {
            count = range.number();
            if (count >= lowest) {
                return new PackageInput(count, fields, reader.read(range), circumstances, notes);
            }
        }
        return null;
    }

    /** The package's rows that pass the filter. A load with nothing to read has an empty first package. */
    PackageInput find(int number, Map<Name, Selection> filter) throws SQLException {
        PackageInput nothing = new PackageInput(1, fields, new ExtractedRows(0), circumstances, notes);
        // Refuses a faulty filter even if there is no row to try it on.
        nothing.records(filter);
        for (PackageInput input = nextFrom(number); input != null; input = next()) {
            List<Integer> records = input.records(filter);
            if (number != PackageChoice.ANY || !records.isEmpty()) {
                return input.only(records);
            }
        }
        if (number > 1) {
            throw new Refusal("There is no package " + number + ": "
                    + (count == 0 ? "there is nothing to read." : "the last one is " + count + "."));
        }
        return nothing;
    }

    @Override
    public void close() {
        extraction.close();
    }
}
