package dev.loadstone.service.load.history;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.source.table.delta.Siblings;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.replay.RequestCuts;
import dev.loadstone.service.request.RequestLog;
import dev.loadstone.service.request.RequestSummary;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds a target's requests that may have read the rows which a load reads of a table, through whichever source. */
record TableReaders(
        Connection connection, Name target, ExtractionRequest wanted, RequestLog requests, LogicHistory history) {
    List<Long> before(Reading reading) throws SQLException {
        long after = reading.whole() ? 0 : continuedDelta();
        List<Long> found = new ArrayList<>();
        for (Name source : sourcesOfTheTable()) {
            found.addAll(
                    reading.whole()
                            ? ReadLedger.readBefore(
                                    connection, target, new Reading(source, reading.kind(), Set.of(), true))
                            : ReadLedger.readBesideDeltas(connection, target, source, wanted.dtp(), after));
        }
        return found;
    }

    /** 0 if the delta goes back before it, for the rows that its filter passes anew. */
    private long continuedDelta() throws SQLException {
        long last = ReadLedger.lastDelta(connection, wanted.dtp(), wanted.origin());
        return RequestCuts.filterOf(connection, last, wanted.fields()).covers(wanted.rowFilter()) ? last : 0;
    }

    private List<Name> sourcesOfTheTable() throws SQLException {
        List<Name> sources = new ArrayList<>(List.of(wanted.origin()));
        for (long id : ReadLedger.lastOfOtherTables(connection, target, wanted.origin())) {
            RequestSummary request = requests.get(id);
            Name source = Name.ofId(request.source());
            if (Siblings.tableOf(history.modelOf(request), source)
                    .equals(Siblings.tableOf(wanted.model(), wanted.origin()))) {
                sources.add(source);
            }
        }
        return sources;
    }
}
