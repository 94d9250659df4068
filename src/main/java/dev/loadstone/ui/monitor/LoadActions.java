package dev.loadstone.ui.monitor;

import dev.loadstone.ui.parts.Background;
import dev.loadstone.ui.parts.Callout;
import dev.loadstone.ui.parts.Confirmation;
import dev.loadstone.model.Conflict;
import dev.loadstone.ui.parts.Formats;
import java.util.List;
import dev.loadstone.model.Name;
import dev.loadstone.ui.parts.Notices;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.ui.parts.Tone;
import com.vaadin.flow.component.UI;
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

    void resume(long request) {
        loads.resume(request);
    }

    void askToRollBack(RequestSummary request) {
        List<RequestSummary> dependants = rollbacks.preview(request.id());
        String verb = dependants.isEmpty() ? "Roll back" : "Roll back all " + (dependants.size() + 1);
        Confirmation dialog = new Confirmation("Roll back request " + request.id() + "?", verb, () -> {
            if (!rollbacks.preview(request.id()).equals(dependants)) {
                throw new Conflict("Other loads have run since this preview was made. Close it and look again.");
            }
            rollbacks.rollBack(request.id(), !dependants.isEmpty());
        });
        dialog.text(request.target() + " will be as it was before this request wrote " + Formats.count(request.totals().rows().written(), "row")
                + ". The next delta load takes them again.");
        if (!dependants.isEmpty()) {
            dialog.setWidth("44rem");
            dialog.content(new Callout(Tone.CAUTION, "These requests build on it, and are rolled back too."), new RequestTable(dependants));
        }
        dialog.destructive().open();
    }
}
