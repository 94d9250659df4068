package dev.loadstone.app.ui.design;

import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.EditConflict;
import dev.loadstone.service.catalog.RivalChange;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.List;
import java.util.function.Consumer;

/** Save and Activate, with the questions that keep them from replacing anybody's work unseen. */
record EditorWrites(EditorFrame frame, EditSession session, DesignServices services) {
    void save() {
        saveAnd(() -> {});
    }

    void saveAnd(Runnable next) {
        frame.catchUp();
        Consumer<WorkingCopy> saveOn = base -> saveOn(base, next);
        Draft draft = session.copy().draft();
        if (!session.latest().equals(session.copy())) {
            resolve(session.rival().orElseThrow(), saveOn);
        } else if (!session.isUnsaved()) {
            Notices.success("There is nothing new to save.");
            next.run();
        } else if (draft == null || draft.isOwn()) {
            guarded(saveOn, session.copy());
        } else {
            WorkingCopy named = session.copy();
            new Confirmation("Replace the draft by " + draft.savedBy() + "?", "Save", () -> guarded(saveOn, named))
                    .text("Your save replaces " + DraftWords.of(draft) + ". That draft stays in History.")
                    .open();
        }
    }

    private void saveOn(WorkingCopy base, Runnable next) {
        session.stored(services.drafts().save(base, session.edited()));
        frame.catchUp();
        Notices.success("Saved as a draft. Loads use it once it is activated.");
        next.run();
    }

    void activate() {
        frame.catchUp();
        session.rival()
                .ifPresentOrElse(
                        rival -> resolve(rival, this::activateOn), () -> guarded(this::activateOn, session.copy()));
    }

    private void activateOn(WorkingCopy base) {
        ActivationPlan plan =
                ActivationPlan.of(services, session.workspace(), List.of(new Edit(base, session.edited())));
        frame.show(plan.problems());
        if (plan.needsAnswer()) {
            new ActivationDialog(services, session.workspace(), plan, this::activated).open();
        } else {
            activated(services.drafts().activate(plan.set().edits()));
        }
    }

    private void activated(List<WorkingCopy> objects) {
        WorkingCopy own = objects.get(0);
        boolean isNew = own.version() != session.latest().version();
        session.stored(own);
        frame.catchUp();
        frame.check();
        Notices.success("Version " + own.version() + (isNew ? " is active" : " stays active, as nothing in it changed")
                + (objects.size() > 1 ? ", together with " + Formats.count(objects.size() - 1, "other object") : "")
                + ".");
    }

    /** Shows the rival's work beside the editor's. Keeping the editor's saves it. */
    void compare(RivalChange rival) {
        resolve(rival, base -> saveOn(base, () -> {}));
    }

    private void guarded(Consumer<WorkingCopy> write, WorkingCopy base) {
        try {
            write.accept(base);
        } catch (EditConflict conflict) {
            resolve(conflict.change(), write);
        }
    }

    private void resolve(RivalChange rival, Consumer<WorkingCopy> write) {
        new ConflictDialog(rival, session.edited(), () -> guarded(write, rival.overruled()), () -> take(rival)).open();
    }

    void take(RivalChange rival) {
        frame.load(rival.overtakesDraft() ? services.drafts().discard(rival.now()) : rival.now());
    }
}
