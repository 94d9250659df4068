package dev.loadstone.service.simulation.trace;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.data.store.read.RequestRows;
import dev.loadstone.data.store.table.StoreTables;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.figures.RowCounts;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.trace.Trace.Outcome;
import dev.loadstone.service.simulation.trace.Trace.Past;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds out what a green request did with a row that did not go to its error stack, where running the row again proves
 * nothing. The target's rows carry their request and position, and the package has its counts.
 */
record StoredEvidence(TracedPackage run, RequestSummary request, Optional<RowCounts> counts) {

    /** For a row that the request has read. */
    Past ofReadRow(int record, Outcome now) throws SQLException {
        if (run.keepsRecords()) {
            long first = run.input().position(record) << PackageOutput.SEQUENCE_BITS;
            List<Map<String, String>> stored =
                    rows().at(connection(), first, first + (1L << PackageOutput.SEQUENCE_BITS));
            if (!stored.isEmpty()) {
                return new Past(Outcome.WRITTEN, List.of("The request stored it in " + target() + "."), stored);
            }
        }
        if (counts.filter(rows -> rows.filtered() == 0).isPresent() && !aRoutineMayDropRows()) {
            return Past.of(
                    now == Outcome.MERGED ? now : Outcome.WRITTEN,
                    "It reached " + target() + ", since the request dropped no row of its package.");
        }
        if (counts.filter(rows -> rows.written() == 0).isPresent()) {
            return Past.of(Outcome.DROPPED, "The request dropped it: it wrote no row of its package.");
        }
        RowCounts totals = request.totals().rows();
        if (run.keepsRecords() && totals.merged() == 0 && rows().count(connection()) == totals.written()) {
            return Past.of(
                    Outcome.DROPPED,
                    "The request dropped it: none of the rows that it stored in " + target() + " stems from it.");
        }
        return Past.of(
                Outcome.UNKNOWN,
                "Whether the request wrote or dropped it cannot be told. It is not on the error stack, and no stored row"
                        + " can be tied to it.");
    }

    /** For a row as the source has it now, with what it would give now. */
    Past ofTodaysRow(List<Trace.Result> results) throws SQLException {
        List<Map<String, String>> stored = new ArrayList<>();
        boolean allStored = !results.isEmpty();
        for (Trace.Result result : results) {
            Map<String, String> values = new LinkedHashMap<>();
            result.fields().forEach(field -> values.put(field.field(), field.value()));
            List<Map<String, String>> found = withKeyOf(values);
            allStored &= found.stream().anyMatch(row -> values.entrySet().containsAll(row.entrySet()));
            stored.addAll(found);
        }
        if (allStored) {
            return new Past(
                    Outcome.WRITTEN,
                    List.of("The request stored in " + target() + " just what this row gives now."),
                    stored);
        }
        return new Past(
                Outcome.UNKNOWN,
                List.of("Whether the request read this row, and with which values, cannot be told."
                        + (stored.isEmpty() ? "" : " Under the key that the row gives now, it stored other values.")),
                stored);
    }

    private List<Map<String, String>> withKeyOf(Map<String, String> row) throws SQLException {
        StoreDefinition store = run.plan().target();
        List<Name> fields = store.key().isEmpty() ? Field.names(store.storedFields()) : new StoreTables(store).rowKey();
        Optional<Map<Name, Selection>> key = FieldOrigins.selectionsOf(store, fields, row);
        return key.isEmpty() ? List.of() : rows().with(connection(), key.get());
    }

    /** The counts show only the net effect of a routine that drops some rows and adds others. */
    private boolean aRoutineMayDropRows() {
        LogicFacts facts = run.facts();
        return Stream.of(facts.exit(), facts.start(), facts.expert(), facts.end())
                .anyMatch(CodeFacts::skipsRows);
    }

    private RequestRows rows() {
        return new RequestRows(run.plan().target(), request.id());
    }

    private Name target() {
        return run.plan().target().name();
    }

    private Connection connection() {
        return run.sandbox().connection();
    }
}
