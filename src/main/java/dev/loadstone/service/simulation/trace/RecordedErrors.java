package dev.loadstone.service.simulation.trace;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.errors.RequestEntries;
import dev.loadstone.service.load.errors.RequestEntries.AsRead;
import dev.loadstone.service.load.errors.RowHistory;
import dev.loadstone.service.load.errors.StackHistory;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.RunCircumstances;
import dev.loadstone.service.simulation.Sandbox;
import dev.loadstone.service.simulation.trace.Trace.Outcome;
import dev.loadstone.service.simulation.trace.Trace.Past;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What a request recorded of its rows in error: on the error stack or, if it never turned green, in its messages. */
final class RecordedErrors {
    private final Sandbox sandbox;
    private final RequestSummary request;
    private final List<AsRead> notYetTold;

    RecordedErrors(Sandbox sandbox, RequestSummary request) throws SQLException {
        this.sandbox = sandbox;
        this.request = request;
        notYetTold = new ArrayList<>(RequestEntries.of(sandbox.connection(), request.id()));
    }

    /** For a package with the rows that the request read. */
    Optional<Past> ofReadRow(PackageInput input, int record) throws SQLException {
        if (request.publication() != null) {
            return take(entry -> entry.position() == input.position(record));
        }
        return Jdbc.first(
                sandbox.connection(),
                """
                SELECT text FROM loadstone.request_message
                WHERE request = ? AND package = ? AND record = ? AND type = 'E' ORDER BY id DESC""",
                row -> Past.of(Outcome.ERROR, "It was in error: " + row.getString(1)),
                request.id(),
                input.number(),
                record);
    }

    /** A row that may have moved since is known by its values. */
    Optional<Past> ofTodaysRow(PackageInput input, int record) throws SQLException {
        Map<String, String> texts = input.texts(record);
        return take(entry -> entry.row().equals(texts));
    }

    /** The first of the stack's other rows that had the key's values when they were read. */
    List<Trace.RowTrace> others(Map<Name, Selection> key, int most) throws SQLException {
        PackageInput rows = PackageInput.ofStored(
                sandbox.load().plan().sourceFields(),
                notYetTold.stream().map(AsRead::row).toList(),
                RunCircumstances.at(
                        request.createdAt().atZone(request.settings().zone())));
        List<Trace.RowTrace> found = new ArrayList<>();
        for (int index : rows.records(key).stream().limit(most).toList()) {
            AsRead entry = notYetTold.get(index - 1);
            found.add(new Trace.RowTrace(entry.packageNumber(), entry.record(), entry.row(), pastOf(entry), null));
        }
        return found;
    }

    private Optional<Past> take(Predicate<AsRead> wanted) throws SQLException {
        AsRead entry = notYetTold.stream().filter(wanted).findFirst().orElse(null);
        if (entry == null) {
            return Optional.empty();
        }
        notYetTold.remove(entry);
        return Optional.of(pastOf(entry));
    }

    private Past pastOf(AsRead entry) throws SQLException {
        RowHistory history = StackHistory.ofRecord(
                        sandbox.connection(), request.id(), entry.packageNumber(), entry.record())
                .orElseThrow();
        List<String> facts = new ArrayList<>(
                List.of("It went to the error stack: " + history.entry().message()));
        history.events().forEach(event -> facts.add(event.change().describe() + " (" + event.user() + ")."));
        if (history.isWaiting()) {
            facts.add("It is still there.");
        }
        return new Past(history.entry().held() ? Outcome.HELD : Outcome.ERROR, facts, List.of());
    }
}
