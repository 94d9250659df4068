package dev.loadstone.app.ui.chain;

import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.ChainStep;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.chain.StepFailure;
import dev.loadstone.service.request.RequestSummary;
import java.util.List;
import java.util.Map;

/** Chains and a run as sheets of a workbook. */
public final class ChainSheets {
    private ChainSheets() {}

    public static Sheet readiness(String name, List<Readiness> chains) {
        return Sheet.of(name, chains)
                .column("Chain", chain -> chain.chain().name())
                .column("Description", chain -> chain.chain().description())
                .column("State", chain -> ChainLooks.of(chain).word())
                .column("Why", Readiness::explanation)
                .column("Last ready", Readiness::readyAt)
                .column("Deadline missed", Readiness::missedDeadline)
                .column("Next run", Readiness::nextRun)
                .column("Open error rows", chain -> chain.data().openErrorRows())
                .column("Deadlines met", chain -> chain.onTime().met())
                .column("Deadlines", chain -> chain.onTime().deadlines())
                .column(
                        "On time",
                        chain -> Sheet.ratio((double) chain.onTime().met(), (double)
                                chain.onTime().deadlines()))
                .column(
                        "Deadline of the last run",
                        chain -> chain.latest() == null ? null : chain.latest().deadlineAt())
                .build();
    }

    /** @param requests of the steps that have started, by DTP */
    static Sheet steps(ChainRun run, Map<String, RequestSummary> requests) {
        List<ChainStep> critical = run.criticalPath();
        return Sheet.of("Steps", run.steps())
                .column("DTP", ChainStep::dtp)
                .column(
                        "Status",
                        step -> ChainLooks.of(step, requests.get(step.dtp())).word())
                .column("Request", ChainStep::request)
                .column("Waits for", step -> String.join(", ", step.waitsFor()))
                .column("Started", ChainStep::startedAt)
                .column("Ended", ChainStep::endedAt)
                .column("Seconds", step -> step.millis() / 1000.0)
                .column("On the critical path", step -> critical.contains(step) ? "Yes" : "No")
                .column("Reason", step -> ChainLooks.remark(step, requests.get(step.dtp())))
                .column("Written", step -> ChainLooks.written(requests.get(step.dtp())))
                .column("Run", step -> run.id())
                .build();
    }

    static Sheet failures(ChainRun run) {
        return Sheet.of(EarlierFailures.TITLE, run.earlierFailures())
                .column("Before restart", StepFailure::restart)
                .column("Load", StepFailure::dtp)
                .column("Request", StepFailure::request)
                .column("Status", failure -> Formats.word(failure.status()))
                .column("Ended", StepFailure::endedAt)
                .column("Reason", StepFailure::reason)
                .build();
    }
}
