package dev.loadstone.service.catalog;

import dev.loadstone.model.check.ConnectionRules;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.platform.security.RequiresSupport;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Editing objects. Each write takes the {@link WorkingCopy} that the user has seen, and may meet an {@link EditConflict}. */
@Service
@RequiresSupport
public class Drafts {
    private final Catalog catalog;
    private final Activator activator;
    private final WorkingCopies copies;
    private final PasswordRepository passwords;
    private final TransactionTemplate transaction;
    private final CatalogEvents events;

    Drafts(
            Catalog catalog,
            Activator activator,
            WorkingCopies copies,
            PasswordRepository passwords,
            TransactionTemplate transaction,
            CatalogEvents events) {
        this.catalog = catalog;
        this.activator = activator;
        this.copies = copies;
        this.passwords = passwords;
        this.transaction = transaction;
        this.events = events;
    }

    public List<Draft> list() {
        return copies.drafted(catalog.active()).stream()
                .map(copy -> Objects.requireNonNull(copy.draft()))
                .toList();
    }

    public Workspace workspace() {
        ActiveModel active = catalog.active();
        return new Workspace(active.model(), copies.drafted(active), catalog.checker());
    }

    /** Its definition is empty if there is no such object. */
    public WorkingCopy open(ObjectId id) {
        ModelAccess.requireToSee(id.kind());
        return copies.open(id);
    }

    /** What a write that is based on the copy would run into. */
    public Optional<RivalChange> changeSince(WorkingCopy seen) {
        ModelAccess.requireToSee(seen.id().kind());
        return copies.changeSince(seen);
    }

    /** What has made the copy's draft {@link WorkingCopy#isOutdated outdated}. */
    public Optional<RivalChange> overtaking(WorkingCopy copy) {
        ModelAccess.requireToSee(copy.id().kind());
        return copies.overtaking(copy);
    }

    /** Keeps the definition as the object's draft, whatever problems it has. */
    public WorkingCopy save(WorkingCopy seen, Definition edited) {
        requireToEdit(new Edit(seen, edited));
        if (edited instanceof ConnectionDefinition connection && ConnectionRules.holdsPassword(connection.url())) {
            throw new Refusal(List.of(Problem.of(
                    ProblemCode.PASSWORD_IN_MODEL, edited.name(), Place.of("url"), ConnectionRules.PASSWORD_IN_URL)));
        }
        WorkingCopy saved;
        try {
            saved = Objects.requireNonNull(transaction.execute(status -> copies.replaceDraft(seen, edited)));
        } catch (DataIntegrityViolationException savedAtTheSameMoment) {
            throw copies.conflictSince(seen);
        }
        events.announce();
        return saved;
    }

    /** Begins an object as a draft: a blank one, or a copy. A {@link Refusal} says why its name cannot be used. */
    public WorkingCopy create(Definition definition) {
        ModelAccess.requireToChange(definition.kind());
        nameFault(definition.id()).ifPresent(fault -> {
            throw new Refusal(fault);
        });
        return save(WorkingCopy.ofNew(definition.id()), definition);
    }

    /** Why a new object cannot have this name, if it cannot. */
    public Optional<String> nameFault(ObjectId id) {
        if (!id.name().isLegal()) {
            return Optional.of("A name has " + Name.RULE + ".");
        }
        return Arrays.stream(ObjectKind.values())
                .filter(id.kind()::sharesNamespaceWith)
                .map(kind -> open(new ObjectId(kind, id.name())))
                .filter(rival -> rival.definition().isPresent())
                .findFirst()
                .map(rival -> "There is already a " + rival.id()
                        + (rival.active() == null && rival.draft() != null
                                ? ", as a draft by " + rival.draft().savedBy() + "."
                                : "."));
    }

    public WorkingCopy activate(WorkingCopy seen, Definition edited) {
        return activate(List.of(new Edit(seen, edited))).get(0);
    }

    /**
     * Makes the definitions the active ones and ends their drafts, all or none, and returns the objects in the same order.
     * An outdated draft is a conflict until it is {@link WorkingCopy#rebased rebased}.
     */
    public List<WorkingCopy> activate(List<Edit> edits) {
        edits.forEach(Drafts::requireToEdit);
        ActiveModel active = activator
                .activate(
                        ParsedModel.of(edits.stream().map(Edit::definition).toList()),
                        () -> edits.forEach(this::endDraftOf))
                .model();
        return edits.stream().map(edit -> active.withoutDraft(edit.id())).toList();
    }

    private void endDraftOf(Edit edit) {
        copies.endDraft(edit.base(), edit.replacesDraft() ? FormerDraft.Ending.REPLACED : FormerDraft.Ending.ACTIVATED);
        copies.overtaking(edit.base()).ifPresent(change -> {
            throw new EditConflict(change);
        });
    }

    /** Ends the draft. An object that is not active is then gone. */
    public WorkingCopy discard(WorkingCopy seen) {
        ModelAccess.requireToChange(seen.id().kind());
        transaction.executeWithoutResult(status -> {
            copies.endDraft(seen, FormerDraft.Ending.DISCARDED);
            if (seen.active() == null && seen.id().kind() == ObjectKind.CONNECTION) {
                passwords.deleteById(seen.id().name().id());
            }
        });
        events.announce();
        return new WorkingCopy(seen.id(), seen.active(), seen.version(), null, 0);
    }

    /** Ends the draft, and deletes the object with all that it holds. A {@link Conflict} names the objects that use it. */
    public void delete(WorkingCopy seen) {
        if (seen.active() == null) {
            discard(seen);
            return;
        }
        ModelAccess.requireToChange(seen.id().kind());
        activator.delete(seen.id(), () -> copies.endDraft(seen, FormerDraft.Ending.DISCARDED));
    }

    private static void requireToEdit(Edit edit) {
        Definition edited = edit.definition();
        ModelAccess.requireToChange(edited.kind());
        if (!edited.id().equals(edit.id()) || !edited.name().isLegal()) {
            throw new Refusal("Saving does not change an object's name. Rename or copy it.");
        }
    }
}
