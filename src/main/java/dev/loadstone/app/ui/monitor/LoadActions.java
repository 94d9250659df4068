package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.undo.LostInput;
import dev.loadstone.service.load.undo.Rollbacks;
import dev.loadstone.service.load.undo.UndoPlan;
import dev.loadstone.service.request.RequestSummary;
import org.springframework.stereotype.Component;

/** What the buttons on loads and requests do, wherever they appear. */
@Component
public class LoadActions {
    private final Loads loads;
    private final Rollbacks rollbacks;
    private final Background background;

    LoadActions(Loads loads, Rollbacks rollbacks, Background background) {
        this.loads = loads;
        this.rollbacks = rollbacks;
        this.background = background;
    }

    /** Starts a load and shows its request. */
    public void run(Name dtp, LoadOptions options) {
        UI.getCurrent().navigate(MonitorPaths.request(loads.start(dtp, options).id()));
    }

    public void run(Name dtp) {
        run(dtp, LoadOptions.DEFAULT);
    }

    void cancel(long request) {
        background.run(() -> loads.cancel(request), ended -> {}, failure -> Notices.failure(failure.message()));
    }

    public void resume(long request) {
        loads.resume(request);
    }

    void askToRollBack(RequestSummary request) {
        askToRollBack(request, () -> {});
    }

    public void askToRollBack(RequestSummary request, Runnable afterwards) {
        Confirmation dialog =
                request.status().isResumable() ? givingUp(request, afterwards) : undoing(request, afterwards);
        dialog.destructive().open();
    }

    private Confirmation givingUp(RequestSummary request, Runnable afterwards) {
        return new Confirmation(question(request), "Roll back", () -> {
                    rollbacks.giveUp(request.id());
                    afterwards.run();
                })
                .text("It has stored nothing, so " + request.target()
                        + ", the delta and the error stack stay as they are.")
                .text(
                        "Rolling back gives it up for good: the packages kept for a resume are freed, it cannot be resumed,"
                                + " and it no longer counts as a failure.")
                .text("No row is lost: whatever is still to be loaded waits for the next load of "
                        + (request.settings().reloadsErrors() ? "the error stack" : request.dtp()) + ".");
    }

    private Confirmation undoing(RequestSummary request, Runnable afterwards) {
        UndoPlan dependants = rollbacks.preview(request.id());
        LostInput lost = rollbacks.previewLoss(request.id());
        String verb = dependants.isEmpty()
                ? "Roll back"
                : "Roll back all " + (dependants.steps().size() + 1);
        Confirmation dialog = new Confirmation(question(request), verb, () -> {
            UndoingPreview.requireUnchanged(dependants, rollbacks.preview(request.id()));
            rollbacks.rollBack(request.id(), !dependants.isEmpty(), lost.equals(rollbacks.previewLoss(request.id())));
            afterwards.run();
        });
        dialog.text(request.target() + " will be exactly as it was before this request wrote "
                + Formats.count(request.totals().rows().written(), "row") + ".");
        UndoingPreview.addTo(dialog, dependants, "These build on it, and are rolled back too.");
        UndoingPreview.addTo(dialog, lost);
        return dialog;
    }

    private static String question(RequestSummary request) {
        return "Roll back request " + request.id() + "?";
    }
}
