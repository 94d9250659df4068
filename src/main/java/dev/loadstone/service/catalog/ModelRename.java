package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.rename.Rename;
import java.util.List;
import java.util.Optional;

/**
 * A rename, worked out for one state of the active model and of the drafts.
 *
 * @param drafts each as it was seen, with what it becomes
 */
public record ModelRename(Rename rename, ActiveModel before, Model after, List<Edit> drafts) {

    /** The active objects that it changes, as they were. */
    public List<Definition> changed() {
        return before.model().all().stream()
                .filter(old -> !successorOf(old).equals(old))
                .toList();
    }

    public Definition successorOf(Definition old) {
        return after.find(rename.object(old.id())).orElseThrow();
    }

    public List<Edit> changedDrafts() {
        return drafts.stream()
                .filter(edit -> !edit.base().definition().equals(Optional.of(edit.definition())))
                .toList();
    }
}
