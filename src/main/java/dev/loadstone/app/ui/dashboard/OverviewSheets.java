package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.chain.ChainSheets;
import dev.loadstone.app.ui.monitor.StatusLook;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.dashboard.Overview;
import java.util.List;

/** The overview as a workbook. */
final class OverviewSheets {
    private OverviewSheets() {}

    static List<Sheet> of(Overview overview) {
        return List.of(
                ChainSheets.readiness("Chains", overview.chains()),
                Sheet.of("Loads in progress", overview.loads())
                        .column("Request", load -> load.request().id())
                        .column("DTP", load -> load.dtp().name())
                        .column("Started", load -> load.request().startedAt())
                        .column(
                                "Rows read",
                                load -> load.request().totals().rows().read())
                        .column("Expected end", Overview.ActiveLoad::expectedEnd)
                        .column("Description", load -> load.dtp().description())
                        .column("Progress", load -> OverviewTables.phase(load.request()))
                        .column(
                                "Running for (ms)",
                                load -> load.request().startedAt() == null
                                        ? null
                                        : load.request().millis())
                        .build(),
                Sheet.of("Error stacks", overview.errorStacks())
                        .column("DTP", stack -> stack.dtp().name())
                        .column("Missing from", Overview.OpenErrors::target)
                        .column("Since", Overview.OpenErrors::since)
                        .column("Open error rows", Overview.OpenErrors::rows)
                        .column("Description", stack -> stack.dtp().description())
                        .build(),
                Sheet.of("Stores", overview.stores())
                        .column("Store", store -> store.store().name())
                        .column("Description", store -> store.store().description())
                        .column("Data as of", Overview.StoreState::asOf)
                        .column(
                                "Last load",
                                store -> store.lastRequest() == null
                                        ? null
                                        : StatusLook.of(store.lastRequest().status())
                                                .word())
                        .column("Open error rows", Overview.StoreState::openErrors)
                        .build(),
                Sheet.of("Summary", List.of(overview))
                        .column("As of", Overview::at)
                        .column("Verdict", all -> Verdict.of(all).text())
                        .column("Chains ready", all -> all.chainsThatAre(Readiness.State.READY))
                        .column("Chains", all -> all.chains().size())
                        .column("Loads in progress", all -> all.loads().size())
                        .column("Open error rows", Overview::openErrors)
                        .column(
                                "On time",
                                all -> Sheet.ratio((double) all.onTime().met(), (double)
                                        all.onTime().deadlines()))
                        .build());
    }
}
