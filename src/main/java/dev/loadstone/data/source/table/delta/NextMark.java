package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.data.source.table.session.OpenTransactions;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where the next delta starts: at a value below which no row can be committed any more. It is found before the table
 * is read, so that the read sees what the transactions that have ended by then have written.
 *
 * @param lowest null to read everything
 * @param horizons the later values, which are not safe yet
 * @param isCertain false if it only presumes that no row will come below the lowest value
 */
record NextMark(@Nullable String lowest, List<Horizon> horizons, boolean isCertain, List<String> warnings) {
    private static final int MOST_HORIZONS = 20;

    /** It never lies before the mark that it continues, since rows below that are not remembered. */
    static NextMark find(TableAccess table, DeltaColumn column, TableOrigin origin, @Nullable DeltaMark continued)
            throws SQLException {
        String floor = continued == null ? null : continued.lowest();
        List<Horizon> horizons = new ArrayList<>(continued == null ? List.of() : continued.horizons());
        String reached =
                horizons.isEmpty() ? floor : horizons.get(horizons.size() - 1).value();
        Instant now = table.now();
        boolean unseen = table.openTransactions() == null;
        // A clock tells at once which stamps are older than any transaction; a safety interval is the modeler's word.
        boolean byClock = unseen && column.isClock() && origin.safetyInterval() == 0;
        boolean safeAtOnce = byClock || (unseen && origin.safetyInterval() > 0);
        Instant present = byClock ? now.minus(Horizon.LONGEST_TRANSACTION) : now;
        String value = column.recent(table, reached, column.clockAt(present, origin.timeZone()));

        Set<String> open = unseen ? null : table.openTransactions();
        if (value != null && (safeAtOnce || !value.equals(reached))) {
            if (horizons.size() == MOST_HORIZONS) {
                horizons.remove(MOST_HORIZONS - 1);
            }
            horizons.add(new Horizon(value, now, open));
            open = open == null ? null : OpenTransactions.awaitEnd(table.connection(), open);
        }
        int settled = horizons.size();
        while (settled > 0 && !safeAtOnce && !horizons.get(settled - 1).isSettled(now, open)) {
            settled--;
        }
        List<Horizon> waiting = List.copyOf(horizons.subList(settled, horizons.size()));
        String lowest =
                settled == 0 ? floor : column.before(horizons.get(settled - 1).value(), origin.safetyInterval(), floor);
        return new NextMark(
                lowest,
                waiting,
                lowest == null || ((!unseen || origin.safetyInterval() > 0) && column.risesFrom(lowest)),
                open != null && !waiting.isEmpty() && waiting.get(0).isOld(now)
                        ? List.of(heldBack(waiting.get(0), open))
                        : List.of());
    }

    private static String heldBack(Horizon oldest, Set<String> open) {
        Set<String> then = Objects.requireNonNullElse(oldest.openTransactions(), Set.of());
        return "The source's database has kept a transaction open for over an hour ("
                + open.stream()
                        .filter(each -> then.contains(each) || each.equals(OpenTransactions.PREPARED))
                        .sorted()
                        .collect(Collectors.joining(", "))
                + "). Until it ends, each delta compares all rows since it began, and so takes longer.";
    }
}
