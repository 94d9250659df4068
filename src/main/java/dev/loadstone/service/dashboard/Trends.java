package dev.loadstone.service.dashboard;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresViewer;
import dev.loadstone.service.catalog.Catalog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** How the runs of a DTP or a chain develop, and which of them stand out. */
@Service
@RequiresViewer
public class Trends {
    public static final int MOST_RUNS = 400;
    private static final int SLICES = 100;

    /** Read from before the period, so that its first runs have something to be compared with. */
    private static final int EARLIER_RUNS = 3 * RunAnomaly.RUNS_COMPARED;

    private final Catalog catalog;
    private final ConnectionSource database;

    Trends(Catalog catalog, ConnectionSource database) {
        this.catalog = catalog;
        this.database = database;
    }

    /** The chains, then the DTPs. */
    public List<ObjectTitle> subjects() {
        Model model = catalog.model();
        return Stream.<Definition>concat(
                        model.all(ChainDefinition.class).stream(), model.all(DtpDefinition.class).stream())
                .map(ObjectTitle::of)
                .toList();
    }

    public Trend ofDtp(Name dtp, TimeSpan period) {
        return trend(catalog.model().dtp(dtp), new DtpHistory(dtp), period);
    }

    public Trend ofChain(Name chain, TimeSpan period) {
        return trend(catalog.model().chain(chain), new ChainHistory(chain), period);
    }

    private Trend trend(Definition subject, RunHistory history, TimeSpan period) {
        return database.inTransaction(connection -> {
            ReportTransaction.begin(connection);
            RunHistory.Extent extent = history.extent(connection, period).orElse(null);
            if (extent == null) {
                return new Trend(ObjectTitle.of(subject), 0, 0, List.of(), List.of());
            }
            int shown = (int) Math.min(extent.runs(), MOST_RUNS);
            List<TrendRun> runs = flagged(history.latestUpTo(connection, period, shown + EARLIER_RUNS));
            TimeSpan span = extent.span();
            Duration width = Duration.between(span.from(), span.until())
                    .dividedBy(SLICES)
                    .plusMillis(1);
            return new Trend(
                    ObjectTitle.of(subject),
                    extent.runs(),
                    extent.failed(),
                    runs.subList(runs.size() - shown, runs.size()),
                    extent.runs() > shown ? history.slices(connection, span, width) : List.of());
        });
    }

    /** Turns the list round, so that the oldest is first. */
    private static List<TrendRun> flagged(List<TrendRun> newestFirst) {
        List<TrendRun> runs = new ArrayList<>(newestFirst);
        Collections.reverse(runs);
        List<RunMeasures> before = new ArrayList<>();
        for (int index = 0; index < runs.size(); index++) {
            TrendRun run = runs.get(index);
            if (run.isComparable()) {
                List<RunMeasures> recent =
                        before.subList(Math.max(0, before.size() - RunAnomaly.RUNS_COMPARED), before.size());
                runs.set(
                        index,
                        RunAnomaly.of(run.measures(), recent).map(run::with).orElse(run));
                before.add(run.measures());
            }
        }
        return runs;
    }
}
