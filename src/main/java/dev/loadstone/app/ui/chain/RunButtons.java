package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Chains;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain's actions. Each keeps its place whatever the run does, so that no click meant for one hits another. */
final class RunButtons {
    private final Button run;
    private final Button restart;
    private final Button cancel;
    private long latestId;

    /** @param afterwards shows what the action did, so that its button is off before it can be clicked again */
    RunButtons(Chains chains, Name chain, Runnable afterwards) {
        run = button("Run now", () -> chains.start(chain), afterwards);
        restart = button("Restart", () -> chains.restart(latestId), afterwards);
        restart.setTooltipText("Runs the steps of a red or cancelled run that are not green");
        cancel = button("Cancel", () -> chains.cancel(latestId), afterwards);
        cancel.addThemeVariants(ButtonVariant.LUMO_SMALL);
    }

    private static Button button(String text, Runnable action, Runnable afterwards) {
        return Buttons.plain(text, () -> {
            action.run();
            afterwards.run();
        });
    }

    List<Button> starters() {
        return List.of(restart, run);
    }

    /** It belongs beside the state, far from the others. */
    Button cancel() {
        return cancel;
    }

    /** @param isShown whether the page shows that run; the page of an earlier run offers nothing */
    void offerFor(@Nullable ChainRun latest, boolean isShown) {
        latestId = latest == null ? 0 : latest.id();
        boolean running = latest != null && !latest.status().hasEnded();
        boolean stopped = latest != null && latest.status().isResumable();
        run.setEnabled(isShown && !running);
        restart.setEnabled(isShown && stopped);
        cancel.setVisible(isShown && running);
        run.setThemeName(ButtonVariant.LUMO_PRIMARY.getVariantName(), !stopped);
        restart.setThemeName(ButtonVariant.LUMO_PRIMARY.getVariantName(), stopped);
    }
}
