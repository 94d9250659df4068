package dev.loadstone.app.ui.dashboard;

import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.service.chain.Readiness;
import dev.loadstone.service.dashboard.Overview;
import java.util.List;

/** The overview in one line: whether the data is ready, and if not, why. */
record Verdict(Tone tone, String text) {
    private static final int MOST_NAMED = 3;

    static Verdict of(Overview overview) {
        List<String> failedStores = overview.stores().stream()
                .filter(Overview.StoreState::hasFailed)
                .map(store -> store.store().title())
                .toList();
        String failed = sentence("Failed", chains(overview, Readiness.State.FAILED));
        String late = sentence("Late", chains(overview, Readiness.State.LATE));
        String incomplete = sentence("Incomplete", chains(overview, Readiness.State.INCOMPLETE));
        String running = sentence("Still running", chains(overview, Readiness.State.RUNNING));
        String notRun = sentence("Never run", chains(overview, Readiness.State.NOT_RUN));
        String doubts = (failed.isEmpty() ? sentence("The last load did not finish for", failedStores) : "")
                + (overview.openErrors() == 0
                        ? ""
                        : " Stores lack " + Formats.count(overview.openErrors(), "row")
                                + " that loads set aside as errors.");
        String obstacles = failed + late + incomplete + running + notRun;
        if (!obstacles.isEmpty()) {
            Tone tone = !failed.isEmpty()
                    ? Tone.NEGATIVE
                    : !(late + incomplete + doubts).isEmpty()
                            ? Tone.CAUTION
                            : !running.isEmpty() ? Tone.ACTIVE : Tone.NEUTRAL;
            return new Verdict(tone, "Not all data is ready." + obstacles + doubts);
        }
        if (overview.chains().isEmpty()) {
            return new Verdict(
                    doubts.isEmpty() ? Tone.NEUTRAL : Tone.CAUTION,
                    "No chain says which loads are due, so see how fresh each store is below." + doubts);
        }
        return doubts.isEmpty()
                ? new Verdict(Tone.POSITIVE, "All data is ready.")
                : new Verdict(Tone.CAUTION, "All chains are done, but the data is incomplete." + doubts);
    }

    private static List<String> chains(Overview overview, Readiness.State state) {
        return overview.chains().stream()
                .filter(chain -> chain.state() == state)
                .map(chain -> Caption.title(chain.chain()))
                .toList();
    }

    private static String sentence(String lead, List<String> names) {
        if (names.isEmpty()) {
            return "";
        }
        String rest = names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "";
        return " " + lead + ": " + String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size()))) + rest + ".";
    }
}
