package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The drafts that a modeler has ticked in a list, and the button that checks and activates them together. */
final class DraftSelection extends Div {
    private final DesignServices services;
    private final Runnable onActivated;
    private final Set<ObjectId> ticked = new TreeSet<>();
    private final Map<ObjectId, Checkbox> boxes = new HashMap<>();
    private final Button all = Buttons.inline("Select all drafts", this::tickAll);
    private final Button activate = Buttons.plain("", this::check);
    private List<ObjectId> offered = List.of();

    DraftSelection(DesignServices services, Runnable onActivated) {
        this.services = services;
        this.onActivated = onActivated;
        addClassName("row");
        add(all, activate);
    }

    /** Takes the drafts that the list shows. No other stays ticked, so that nothing is activated unseen. */
    void offer(List<ObjectId> drafts) {
        offered = drafts;
        ticked.retainAll(drafts);
        boxes.keySet().retainAll(drafts);
        setVisible(!drafts.isEmpty() && CurrentUser.has(Role.MODELER));
        showCount();
    }

    Checkbox boxOf(ObjectId draft) {
        Checkbox box = new Checkbox(ticked.contains(draft));
        box.setAriaLabel("Select the draft of the " + draft);
        box.addValueChangeListener(change -> {
            if (change.getValue()) {
                ticked.add(draft);
            } else {
                ticked.remove(draft);
            }
            showCount();
        });
        boxes.put(draft, box);
        return box;
    }

    private void tickAll() {
        ticked.addAll(offered);
        boxes.values().forEach(box -> box.setValue(true));
        showCount();
    }

    private void showCount() {
        all.setEnabled(ticked.size() < offered.size());
        activate.setEnabled(!ticked.isEmpty());
        activate.setText("Check and activate" + (ticked.isEmpty() ? "" : " " + Formats.count(ticked.size(), "draft")));
    }

    private void check() {
        Workspace workspace = services.drafts().workspace();
        List<Edit> chosen = workspace.drafted().stream()
                .filter(copy -> ticked.contains(copy.id()))
                .map(Edit::of)
                .toList();
        if (chosen.isEmpty()) {
            throw new Conflict("These drafts have been activated or discarded in the meantime.");
        }
        new ActivationDialog(services, workspace, ActivationPlan.of(services, workspace, chosen), activated -> {
                    Notices.success("Activated " + Formats.count(activated.size(), "draft") + ".");
                    onActivated.run();
                })
                .open();
    }
}
