package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.query.ReadFailure;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the parameters that a loop's SELECTs are going to have, while a harmless copy of the loop runs ahead of it,
 * and has them read together. Where one SELECT needs the result of another, it takes a round for each.
 */
public final class Rehearsal {
    private static final int MOST_GUESSES = 1 << 21;
    /** A rehearsal is given up if it takes more passes than this for each SELECT that is then run. */
    private static final long PASSES_PER_EXECUTION = 64;

    private static final long FREE_PASSES = 500_000;
    /** The copy runs on guessed values, so a loop inside it may be endless where the real one is not. */
    private static final int INNER_PASSES = 10_000;

    private final Selects selects;
    private final Plan plan;
    private final Map<SelectSite, List<Row>> guesses = new LinkedHashMap<>();
    private @Nullable Row systemFields;
    private int round;
    private long passes;
    private int innerPasses;
    private boolean blind;
    private boolean anyBlind;

    /** Of one loop; compared by identity. */
    public static final class Plan {
        private final List<SelectSite> sites;
        private final int rounds;

        public Plan(List<SelectSite> sites, int rounds) {
            this.sites = List.copyOf(sites);
            this.rounds = rounds;
        }
    }

    Rehearsal(Selects selects, Plan plan) {
        this.selects = selects;
        this.plan = plan;
    }

    /** Ends the round before, if any, and says whether to run the copy of the loop. */
    public boolean nextRound(Run run) {
        boolean useful = true;
        if (systemFields != null) {
            run.sy().assign(systemFields);
            systemFields = null;
            boolean learnt = prefetch();
            useful = anyBlind && round < plan.rounds;
            round = learnt ? round : plan.rounds - 1;
        } else {
            round = 0;
        }
        if (!useful || !isWorthwhile()) {
            return false;
        }
        systemFields = run.sy().copy();
        round++;
        anyBlind = false;
        return true;
    }

    /** Begins a pass of the loop; false ends it. */
    public boolean pass() {
        blind = false;
        innerPasses = 0;
        return ++passes % 1024 != 0 || isWorthwhile();
    }

    public boolean innerPass() {
        passes++;
        return ++innerPasses < INNER_PASSES;
    }

    /** After a result that is not known yet, the rest of the pass would guess from the wrong values. */
    public void guess(SelectSite site, Row parameters) {
        if ((!blind || round == plan.rounds) && selects.reader(site).wantsPrefetch()) {
            List<Row> rows = guesses.computeIfAbsent(site, unused -> new ArrayList<>());
            if (rows.size() < MOST_GUESSES) {
                rows.add(parameters.copy());
            }
        }
    }

    /** Stands in for {@link Selects#first}. */
    public boolean first(Run run, SelectSite site, Row parameters) {
        List<Row> rows = peek(run, site, parameters);
        rows.stream().findFirst().ifPresent(selects::setFound);
        return !rows.isEmpty();
    }

    /** Stands in for {@link Selects#rows}. */
    public Table rows(Run run, SelectSite site, Row parameters) {
        return Selects.table(site, peek(run, site, parameters));
    }

    private List<Row> peek(Run run, SelectSite site, Row parameters) {
        List<Row> rows = selects.reader(site).peek(parameters);
        if (rows == null) {
            guess(site, parameters);
            blind = true;
            anyBlind = true;
        }
        Selects.report(
                run,
                rows == null
                        ? 0
                        : site.reportsCount() && !rows.isEmpty() ? rows.get(0).int64(0) : rows.size());
        return rows == null ? List.of() : rows;
    }

    private boolean isWorthwhile() {
        boolean wanted = false;
        long executions = 0;
        for (SelectSite site : plan.sites) {
            wanted |= selects.reader(site).wantsPrefetch();
            executions += selects.executions(site);
        }
        return wanted && passes < FREE_PASSES + executions * PASSES_PER_EXECUTION;
    }

    private boolean prefetch() {
        // A SELECT that is the same in every pass may be the same in every package, and is then read once per load.
        guesses.values().removeIf(Rehearsal::areAllEqual);
        boolean any = !guesses.isEmpty();
        try {
            guesses.forEach((site, rows) -> selects.reader(site).prefetch(rows));
            return any;
        } catch (ReadFailure failure) {
            throw AbapException.fatal(failure.getMessage());
        } finally {
            guesses.clear();
        }
    }

    private static boolean areAllEqual(List<Row> rows) {
        RowKey key = RowKey.ofAll(rows.get(0).size());
        return rows.stream().allMatch(row -> key.equal(row, key, rows.get(0)));
    }
}
