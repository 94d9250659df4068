package dev.loadstone.app.ui.design;

import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Asks before a draft is discarded or an object deleted. The write is based on the state that the question names. */
record RemovalQuestions(EditorFrame frame, EditSession session, DesignServices services) {
    void askToDiscard() {
        WorkingCopy now = present();
        if (now.active() == null) {
            throw new Refusal("This object has no active version. Delete it to be rid of its draft.");
        }
        Confirmation dialog = new Confirmation(
                        "Go back to version " + now.version() + "?",
                        "Discard changes",
                        () -> frame.load(services.drafts().discard(now)))
                .destructive();
        List<String> work = workAtStake(now, "History");
        if (work.isEmpty()) {
            Notices.success("The editor shows version " + now.version() + " already.");
            return;
        }
        work.forEach(dialog::text);
        dialog.open();
    }

    void askToDelete() {
        WorkingCopy now = present();
        ObjectId id = now.id();
        if (now.definition().isEmpty()) {
            throw new Conflict(DraftWords.of(session.rival().orElseThrow()));
        }
        Confirmation dialog = new Confirmation("Delete the " + id + "?", "Delete", () -> {
                    services.drafts().delete(now);
                    frame.leave();
                })
                .destructive();
        List<ObjectId> keepers = services.models().keepersOf(id);
        if (keepers.isEmpty()) {
            losses(now).forEach(dialog::text);
            workAtStake(now, "History, under Deleted objects").forEach(dialog::text);
            brokenUsers(id).forEach(dialog::text);
        } else {
            dialog.text("It cannot be deleted while these use it:")
                    .content(new ObjectLinks(keepers, dialog))
                    .setConfirmable(false);
        }
        dialog.open();
    }

    private WorkingCopy present() {
        frame.catchUp();
        return session.latest();
    }

    private List<String> losses(WorkingCopy now) {
        ObjectKind kind = now.id().kind();
        if (now.active() == null) {
            return List.of("It has no active version." + (kind == ObjectKind.CONNECTION ? " " + loss(kind) : ""));
        }
        return Stream.concat(Stream.of(loss(kind)), services.forecast().ofDeletion(now.id()).stream())
                .toList();
    }

    private List<String> workAtStake(WorkingCopy now, String keptIn) {
        List<String> sentences = new ArrayList<>();
        session.rival().ifPresent(rival -> sentences.add(DraftWords.of(rival)));
        if (now.draft() != null) {
            sentences.add("This discards " + DraftWords.of(now.draft()) + ". It stays in " + keptIn + ".");
        }
        if (session.isUnsaved()) {
            sentences.add("Your unsaved changes will be lost.");
        }
        return sentences;
    }

    /** Drafts keep nothing from being deleted, and neither do objects that only use each other. */
    private List<String> brokenUsers(ObjectId id) {
        Stream<String> active = services.models().usersOf(id).stream().map(user -> "The " + user);
        Stream<String> drafted = session.workspace().draftsUsing(id).stream()
                .map(draft -> "The draft of the " + draft.definition().id() + " by " + draft.savedBy());
        return Stream.concat(active, drafted)
                .map(user -> user + " uses it, and will not work until it is changed.")
                .toList();
    }

    private static String loss(ObjectKind kind) {
        return switch (kind) {
            case STORE -> "The rows that it holds and its reporting view will be lost. This cannot be undone.";
            case SOURCE -> "Its staged files will be lost. This cannot be undone.";
            case DTP -> "Its delta will be lost. The rows that it has loaded stay.";
            case CHAIN -> "Its schedule ends. Its runs stay as history.";
            case CONNECTION -> "Its stored password will be lost.";
            case LIBRARY, AREA, TRANSFORMATION -> "Its versions stay in History, under Deleted objects.";
        };
    }
}
