package dev.loadstone.ui.monitor;

import com.vaadin.flow.component.UI;
import dev.loadstone.load.LoadOptions;
import dev.loadstone.load.Loads;
import dev.loadstone.load.Rollbacks;
import dev.loadstone.load.Undoing;
import dev.loadstone.model.Name;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.ui.parts.Background;
import dev.loadstone.ui.parts.Confirmation;
import dev.loadstone.ui.parts.Formats;
import dev.loadstone.ui.parts.Notices;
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

    public void askToRollBack(RequestSummary request) {
        Undoing dependants = rollbacks.preview(request.id());
        String verb = dependants.isEmpty()
                ? "Roll back"
                : "Roll back all " + (dependants.steps().size() + 1);
        Confirmation dialog = new Confirmation("Roll back request " + request.id() + "?", verb, () -> {
            UndoingPreview.requireUnchanged(dependants, rollbacks.preview(request.id()));
            rollbacks.rollBack(request.id(), !dependants.isEmpty());
        });
        dialog.text(request.target() + " will be exactly as it was before this request wrote "
                + Formats.count(request.totals().rows().written(), "row") + ".");
        UndoingPreview.addTo(dialog, dependants, "These build on it, and are rolled back too.");
        dialog.destructive().open();
    }
}
