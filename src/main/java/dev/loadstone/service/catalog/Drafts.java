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
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresSupport;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Editing one object: its draft, its activation and its history. */
@Service
@RequiresSupport
public class Drafts {
    private final Catalog catalog;
    private final Activator activator;
    private final DraftRepository drafts;
    private final VersionRepository versions;
    private final PasswordRepository passwords;
    private final TransactionTemplate transaction;

    Drafts(
            Catalog catalog,
            Activator activator,
            DraftRepository drafts,
            VersionRepository versions,
            PasswordRepository passwords,
            TransactionTemplate transaction) {
        this.passwords = passwords;
        this.catalog = catalog;
        this.activator = activator;
        this.drafts = drafts;
        this.versions = versions;
        this.transaction = transaction;
    }

    public List<Draft> list() {
        return drafts.findAll().stream()
                .map(DraftEntity::describe)
                .filter(draft -> ModelAccess.maySee(draft.definition().kind()))
                .sorted(Comparator.comparing(draft -> draft.definition().id()))
                .toList();
    }

    /** Its definition is empty if there is no such object. */
    public WorkingCopy open(ObjectId id) {
        ModelAccess.requireToSee(id.kind());
        ActiveModel active = catalog.active();
        Optional<DraftEntity> draft =
                drafts.findByKindAndName(id.kind(), id.name().id());
        return new WorkingCopy(
                id,
                active.model().find(id).orElse(null),
                active.version(id),
                draft.map(DraftEntity::describe).orElse(null),
                draft.map(DraftEntity::id).orElse(0L));
    }

    /** Newest first. To restore a version, save its definition. */
    public List<Version> history(ObjectId id) {
        ModelAccess.requireToSee(id.kind());
        return versions.findByKindAndNameOrderByNumberDesc(id.kind(), id.name().id()).stream()
                .map(VersionEntity::describe)
                .toList();
    }

    /** Keeps the definition as the object's draft, whatever problems it has. */
    public WorkingCopy save(WorkingCopy opened, Definition edited) {
        requireToEdit(opened, edited);
        if (edited instanceof ConnectionDefinition connection && ConnectionRules.holdsPassword(connection.url())) {
            throw new Refusal(List.of(Problem.of(
                    ProblemCode.PASSWORD_IN_MODEL, edited.name(), Place.of("url"), ConnectionRules.PASSWORD_IN_URL)));
        }
        int base = opened.draft() == null ? opened.version() : opened.draft().baseVersion();
        DraftEntity entity = new DraftEntity(edited, base, CurrentUser.name());
        // Reading it back now refuses a draft that is past a limit, instead of keeping one that cannot be opened.
        Draft draft = entity.describe();
        try {
            transaction.executeWithoutResult(status -> {
                removeDraft(opened);
                drafts.saveAndFlush(entity);
            });
        } catch (DataIntegrityViolationException savedAtTheSameMoment) {
            throw new EditConflict(open(opened.id()));
        }
        return new WorkingCopy(opened.id(), opened.active(), opened.version(), draft, entity.id());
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
            return Optional.of("A name has letters, digits and _, at most " + Name.MAX_LENGTH + ".");
        }
        return Arrays.stream(ObjectKind.values())
                .filter(id.kind()::sharesNamespaceWith)
                .map(kind -> new ObjectId(kind, id.name()))
                .filter(rival -> open(rival).definition().isPresent())
                .findFirst()
                .map(rival -> "There is already a " + rival + ".");
    }

    /** Makes the definition the active one and drops the draft, or does neither. */
    public WorkingCopy activate(WorkingCopy opened, Definition edited) {
        requireToEdit(opened, edited);
        activator.activate(ParsedModel.of(List.of(edited)), () -> removeDraft(opened));
        return open(opened.id());
    }

    public WorkingCopy discard(WorkingCopy opened) {
        ModelAccess.requireToChange(opened.id().kind());
        transaction.executeWithoutResult(status -> {
            removeDraft(opened);
            if (opened.active() == null && opened.id().kind() == ObjectKind.CONNECTION) {
                passwords.deleteById(opened.id().name().id());
            }
        });
        return open(opened.id());
    }

    private static void requireToEdit(WorkingCopy opened, Definition edited) {
        ModelAccess.requireToChange(edited.kind());
        if (!edited.id().equals(opened.id()) || !edited.name().isLegal()) {
            throw new Refusal("An object keeps its name. Copy it to give it another.");
        }
    }

    private void removeDraft(WorkingCopy opened) {
        WorkingCopy now = open(opened.id());
        if (now.version() != opened.version()
                || now.draftState() != opened.draftState()
                || (opened.draft() != null && drafts.deleteState(opened.draftState()) == 0)) {
            throw new EditConflict(open(opened.id()));
        }
    }
}
