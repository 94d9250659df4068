package dev.loadstone.app.ui.design;

import dev.loadstone.model.problem.Problem;
import dev.loadstone.service.catalog.ActivationForecast;
import dev.loadstone.service.catalog.DraftSet;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.Workspace;
import java.util.List;

/** A set of objects after its check, and what activating it would do. */
record ActivationPlan(DraftSet set, ActivationForecast forecast) {
    static ActivationPlan of(DesignServices services, Workspace workspace, List<Edit> chosen) {
        DraftSet set = workspace.check(chosen);
        return new ActivationPlan(
                set,
                set.problems().isEmpty()
                        ? services.forecast().of(set.definitions())
                        : ActivationForecast.refused(set.problems()));
    }

    List<Problem> problems() {
        return forecast.problems();
    }

    /** Whether there is more to it than that the user's own work on one object becomes active. */
    boolean needsAnswer() {
        return set.edits().size() > 1
                || !set.optional().isEmpty()
                || !forecast.isEmpty()
                || set.edits().stream()
                        .map(Edit::base)
                        .anyMatch(base -> base.isOutdated()
                                || (base.draft() != null && !base.draft().isOwn()));
    }
}
