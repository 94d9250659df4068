package dev.loadstone.service.load.errors;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rows on an error stack that were extracted without a field that their source has now. */
public final class MissingValues {
    private final List<Name> fields;
    private final List<ErrorEntry> incomplete;

    private MissingValues(List<Name> fields, List<ErrorEntry> incomplete) {
        this.fields = fields;
        this.incomplete = incomplete;
    }

    public static MissingValues of(Connection connection, ExtractionRequest wanted, List<ErrorEntry> stack)
            throws SQLException {
        Optional<SourceDefinition> source = wanted.model().findSource(wanted.origin());
        List<Name> fields =
                Field.names(source.map(SourceDefinition::originFields).orElse(wanted.fields()));
        List<ErrorEntry> lacking = stack.stream()
                .filter(entry -> fields.stream().anyMatch(field -> lacks(entry, field)))
                .toList();
        if (source.isPresent() || lacking.isEmpty()) {
            return new MissingValues(fields, lacking);
        }
        // A field that a store has gained is initial in its earlier rows too.
        Set<Long> foreign = ordinalsOfOtherOrigins(connection, wanted);
        return new MissingValues(
                fields,
                lacking.stream()
                        .filter(entry -> foreign.contains(entry.ordinal()))
                        .toList());
    }

    /** Throws a {@link Conflict} if a row lacks one of the used fields, whose value is then unknown. */
    public void refuseUseOf(Set<Name> used) {
        for (Name field : fields.stream().filter(used::contains).toList()) {
            List<ErrorEntry> lacking =
                    incomplete.stream().filter(entry -> lacks(entry, field)).toList();
            if (!lacking.isEmpty()) {
                throw new Conflict(field + " has no value in " + StackEffect.rows(lacking.size())
                        + " on the error stack, the first from "
                        + lacking.getFirst().origin()
                        + ": the source had no such field then. Correct those rows to give them a value, or roll their"
                        + " requests back and load the input again.");
            }
        }
    }

    /** A row that fails again comes back with initial values in those fields, which would then pass for the source's. */
    void keepMissing(Connection publishing, Name dtp) throws SQLException {
        for (ErrorEntry earlier : incomplete) {
            for (StackRow again : StackRows.withOrdinals(publishing, dtp, new long[] {earlier.ordinal()})) {
                Map<String, String> row = new LinkedHashMap<>(again.entry().row());
                fields.stream().filter(field -> lacks(earlier, field)).forEach(field -> row.remove(field.id()));
                ErrorTable.setRow(publishing, again.entry().id(), row);
            }
        }
    }

    private static boolean lacks(ErrorEntry entry, Name field) {
        return !entry.row().containsKey(field.id());
    }

    private static Set<Long> ordinalsOfOtherOrigins(Connection connection, ExtractionRequest wanted)
            throws SQLException {
        String sql = """
                SELECT ordinal FROM loadstone.error_row e JOIN loadstone.request r ON r.id = e.request
                WHERE e.dtp = ? AND r.source <> ? AND ordinal IS NOT NULL AND removed_at IS NULL""";
        return Set.copyOf(Jdbc.list(
                connection,
                sql,
                row -> row.getLong(1),
                wanted.dtp().id(),
                wanted.origin().id()));
    }
}
