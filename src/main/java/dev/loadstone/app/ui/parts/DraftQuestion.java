package dev.loadstone.app.ui.parts;

import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.List;
import java.util.stream.Stream;

/** Names the drafts that a write from outside the editor would touch. Without any, the action runs at once. */
public final class DraftQuestion {
    private DraftQuestion() {}

    /** For an action that activates the objects. */
    public static void beforeOvertaking(List<WorkingCopy> objects, String verb, Runnable action) {
        ask(draftsOf(objects).map(DraftWords::overtaken).toList(), verb, action);
    }

    /** For an action that saves into the objects' drafts. */
    public static void beforeExtending(List<WorkingCopy> objects, String verb, Runnable action) {
        ask(
                draftsOf(objects)
                        .filter(draft -> !draft.isOwn())
                        .map(DraftWords::extended)
                        .toList(),
                verb,
                action);
    }

    private static Stream<Draft> draftsOf(List<WorkingCopy> objects) {
        return objects.stream().flatMap(object -> Stream.ofNullable(object.draft()));
    }

    private static void ask(List<String> sentences, String verb, Runnable action) {
        if (sentences.isEmpty()) {
            action.run();
            return;
        }
        Confirmation question = new Confirmation("There is a draft", verb, action);
        sentences.forEach(question::text);
        question.open();
    }
}
