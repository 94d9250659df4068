package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.chain.ChainLooks;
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
                Sheet.of("Chains", overview.chains())
                        .column("Chain", chain -> chain.chain().name())
                        .column("Description", chain -> chain.chain().description())
                        .column("State", chain -> ChainLooks.of(chain.state()).word())
                        .column("Why", Readiness::explanation)
                        .column("Last ready", Readiness::readyAt)
                        .column("Deadline missed", Readiness::missedDeadline)
                        .column("Next run", Readiness::nextRun)
                        .column("Open error rows", overview::openErrors)
                        .column("Deadlines met", chain -> chain.onTime().met())
                        .column("Deadlines", chain -> chain.onTime().deadlines())
                        .build(),
                Sheet.of("Loads in progress", overview.loads())
                        .column("Request", load -> load.request().id())
                        .column("DTP", load -> load.dtp().name())
                        .column("Started", load -> load.request().startedAt())
                        .column(
                                "Rows read",
                                load -> load.request().totals().rows().read())
                        .column("Expected end", Overview.ActiveLoad::expectedEnd)
                        .build(),
                Sheet.of("Error stacks", overview.errorStacks())
                        .column("DTP", stack -> stack.dtp().name())
                        .column("Missing from", Overview.OpenErrors::target)
                        .column("Since", Overview.OpenErrors::since)
                        .column("Open error rows", Overview.OpenErrors::rows)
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
                        .build());
    }
}
