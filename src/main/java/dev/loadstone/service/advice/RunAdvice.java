package dev.loadstone.service.advice;

import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a run's figures say about the DTP's settings, and what the code's findings cost in it. */
record RunAdvice(DtpDefinition dtp, RequestSummary run, int processors) {
    private static final long WORTH_TUNING_MILLIS = 2_000;
    private static final int MANY_PACKAGES = 50;
    private static final double SHORT_PACKAGE_MILLIS = 30;
    private static final double LONG_WAIT_SHARE = 0.25;

    private static final Map<Place, PackageStep> STEPS = Map.of(
            Place.EXIT,
            PackageStep.EXIT,
            RoutineKind.START.where(),
            PackageStep.START,
            Place.RULES,
            PackageStep.RULES,
            Place.GROUPS,
            PackageStep.RULES,
            RoutineKind.EXPERT.where(),
            PackageStep.RULES,
            RoutineKind.END.where(),
            PackageStep.END);

    List<Advice> ofSettings() {
        Figures totals = run.totals();
        int workers = run.settings().workers();
        double busy = totals.millis().total();
        List<Advice> found = new ArrayList<>();
        if (totals.packages() >= MANY_PACKAGES
                && busy / totals.packages() < SHORT_PACKAGE_MILLIS
                && run.settings().packageSize() < DtpDefinition.DEFAULT_PACKAGE_SIZE) {
            found.add(setting(
                    AdviceCode.PACKAGE_SIZE,
                    Place.of("package-size"),
                    "The last run had " + totals.packages() + " packages of "
                            + run.settings().packageSize()
                            + " rows, each so short that its commits and queries weigh most.",
                    "Raise package-size towards " + DtpDefinition.DEFAULT_PACKAGE_SIZE + "."));
        } else if (totals.packages() < workers && busy > WORTH_TUNING_MILLIS) {
            found.add(setting(
                    AdviceCode.PACKAGE_SIZE,
                    Place.of("package-size"),
                    "The last run had fewer packages than workers, so some had nothing to do.",
                    "Lower package-size to about " + Math.max(1, totals.rows().read() / (2L * workers)) + "."));
        }
        // The server's slots and processors say nothing about a cluster.
        if (run.settings().engine() != DtpDefinition.Engine.EMBEDDED) {
            return found;
        }
        if (busy + totals.waitMillis() > WORTH_TUNING_MILLIS && totals.waitMillis() > busy * LONG_WAIT_SHARE) {
            found.add(setting(
                    AdviceCode.WORKERS,
                    Place.of("workers"),
                    "The packages of the last run often waited for a worker slot.",
                    "Use fewer workers, or run it apart from other loads."));
        } else if (busy > WORTH_TUNING_MILLIS && workers < processors && totals.packages() > workers) {
            found.add(setting(
                    AdviceCode.WORKERS,
                    Place.of("workers"),
                    "The last run used " + workers + " of the server's " + processors + " processors.",
                    "Try " + Math.min(processors, totals.packages()) + " workers."));
        }
        return found;
    }

    private Advice setting(AdviceCode code, Place where, String message, String fix) {
        return Advice.of(code, dtp.id(), where, 0, message, fix);
    }

    /** A read has figures of its own; any other statement gets the time of its step. */
    Advice withCost(Advice advice) {
        Place where = advice.object().kind() == ObjectKind.LIBRARY
                ? Place.LIBRARY.child(advice.object().name())
                : advice.where();
        String name = where.nameBelow(Place.LOOKUPS).map(Name::toString).orElse(where + ":" + advice.line());
        for (ReadFigures read : run.totals().lookups()) {
            if (read.name().equalsIgnoreCase(name)) {
                return advice.measured(
                        read.nanos() / 1e6, advice.code() == AdviceCode.SELECT_IN_LOOP ? buffering(read) : "");
            }
        }
        PackageStep step = STEPS.get(where.root());
        return step == null ? advice : advice.measured(run.totals().millis().of(step), "");
    }

    private static String buffering(ReadFigures read) {
        return (read.queries() < read.reads()
                        ? "In the last run it was buffered: "
                        : "In the last run it was not buffered: ")
                + read.reads()
                + (read.reads() == 1 ? " read took " : " reads took ")
                + read.queries()
                + (read.queries() == 1 ? " query." : " queries.");
    }
}
