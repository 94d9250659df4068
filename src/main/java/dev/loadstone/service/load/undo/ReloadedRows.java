package dev.loadstone.service.load.undo;

import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.source.table.delta.Siblings;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.data.store.write.HistoryMove;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.load.errors.StackLineage;
import dev.loadstone.service.load.replay.RequestCuts;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Rows that were deleted from a cube or write-optimized store may be loaded again. Bringing them back beside such a load
 * would double them, so that load builds on the deletion.
 */
record ReloadedRows(Connection connection, Model model) {
    /** The requests after the deletion that may have read the input of its rows again. */
    List<Long> after(Publication deletion) throws SQLException {
        StoreDefinition store = model.store(deletion.store());
        if (store.type().overwrites()) {
            return List.of();
        }
        Set<Long> losers = StackLineage.withOrigins(
                connection, new HistoryMove(store).origins(connection).getOrDefault(deletion.request(), Set.of()));
        List<Long> found = new ArrayList<>();
        for (Publication later : Publications.after(connection, store.name(), deletion.number())) {
            if (!later.isDeletion() && repeatsAny(later.request(), losers)) {
                found.add(later.request());
            }
        }
        return found;
    }

    private boolean repeatsAny(long request, Set<Long> earlier) throws SQLException {
        if (RequestCuts.of(connection, request)
                .filter(dtp -> dtp.repeat() == DtpDefinition.Repeat.ADD)
                .isPresent()) {
            return false;
        }
        for (Reading again : ReadLedger.of(connection, request)) {
            for (long first : earlier) {
                if (repeats(request, again, first)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean repeats(long request, Reading again, long earlier) throws SQLException {
        for (Reading first : ReadLedger.of(connection, earlier)) {
            boolean sameInput = first.kind() == again.kind()
                    && switch (again.kind()) {
                        case FILES, STORE ->
                            first.origin().equals(again.origin())
                                    && !Collections.disjoint(first.items(), again.items());
                        case TABLE -> isSameTable(first.origin(), again.origin()) && !continuesDelta(request, earlier);
                    };
            if (sameInput && filtersOverlap(request, again.origin(), earlier, first.origin())) {
                return true;
            }
        }
        return false;
    }

    /** Of a deleted source, that is no longer known. */
    private boolean isSameTable(Name one, Name other) {
        return model.findSource(one).isEmpty()
                || model.findSource(other).isEmpty()
                || Siblings.tableOf(model, one).equals(Siblings.tableOf(model, other));
    }

    private boolean continuesDelta(long request, long earlier) throws SQLException {
        return DeltaLedger.buildingOn(connection, earlier).contains(request);
    }

    private boolean filtersOverlap(long request, Name origin, long earlier, Name earlierOrigin) throws SQLException {
        List<Field> fields = model.extractedFields(origin).orElse(List.of());
        Map<Name, Selection> then =
                Siblings.onFieldsOf(model, origin, earlierOrigin, RequestCuts.selectionsOf(connection, earlier));
        return RequestCuts.filterOf(connection, request, fields).overlaps(new RowFilter(then, fields));
    }
}
