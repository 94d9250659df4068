package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.UI;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.RequestObstacles;
import dev.loadstone.service.load.RequestOffers;
import dev.loadstone.service.load.undo.Rollbacks;
import dev.loadstone.service.load.undo.UndoPreview;
import dev.loadstone.service.request.RequestSummary;
import org.springframework.stereotype.Component;

/** What the buttons on loads and requests do, wherever they appear. */
@Component
public class LoadActions {
    private final Loads loads;
    private final Rollbacks rollbacks;
    private final RequestObstacles obstacles;
    private final ModelService models;
    private final Background background;

    LoadActions(
            Loads loads, Rollbacks rollbacks, RequestObstacles obstacles, ModelService models, Background background) {
        this.obstacles = obstacles;
        this.models = models;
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

    public RequestOffers offers(RequestSummary request) {
        return obstacles.offers(request);
    }

    void runAgain(long request) {
        UI.getCurrent().navigate(MonitorPaths.request(loads.runAgain(request).id()));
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
        Confirmation dialog = new Confirmation(question(request), "Roll back", () -> {
            rollbacks.giveUp(request.id());
            afterwards.run();
        });
        RollbackWording.ofGivingUp(request, offers(request).has(RequestOffers.Action.RESUME))
                .forEach(dialog::text);
        return dialog;
    }

    private Confirmation undoing(RequestSummary request, Runnable afterwards) {
        UndoPreview preview = rollbacks.preview(request.id());
        int others = preview.cascade().steps().size();
        Confirmation dialog =
                new Confirmation(question(request), others == 0 ? "Roll back" : "Roll back all " + (others + 1), () -> {
                    rollbacks.rollBack(request.id(), preview);
                    afterwards.run();
                });
        StoreType type = models.model().store(Name.ofId(request.target())).type();
        dialog.text(RollbackWording.ofTarget(request, type) + " "
                + RollbackWording.ofInput(
                        request, offers(request).has(RequestOffers.Action.RUN_AGAIN), preview.lost()));
        UndoingPreview.addTo(dialog, preview, "These build on it, and are rolled back too.");
        return dialog;
    }

    private static String question(RequestSummary request) {
        return "Roll back request " + request.id() + "?";
    }
}
