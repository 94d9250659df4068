package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.platform.security.CurrentUser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.DefaultTransactionDefinition;

/** Changes the active model: one change at a time, each in one transaction with all that follows from it. */
@Component
class Activator {
    private final Catalog catalog;
    private final VersionRepository versions;
    private final ObjectProvider<ModelChangeListener> listeners;
    private final PlatformTransactionManager transactions;
    private final JdbcTemplate jdbc;
    private final ApplicationEventPublisher events;

    Activator(
            Catalog catalog,
            VersionRepository versions,
            ObjectProvider<ModelChangeListener> listeners,
            PlatformTransactionManager transactions,
            JdbcTemplate jdbc,
            ApplicationEventPublisher events) {
        this.catalog = catalog;
        this.versions = versions;
        this.listeners = listeners;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.events = events;
    }

    /** The objects that changed, in the order in which they were given, and the model that they made. */
    record Activation(List<Definition> changed, ActiveModel model) {}

    /** Runs {@code alongside} first in the transaction; it may refuse. */
    synchronized Activation activate(ParsedModel given, Runnable alongside) {
        Model before = catalog.model();
        List<Problem> problems = problems(before, given);
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        ModelChange change = changeOf(before, given.definitions());
        commit(change, alongside);
        return new Activation(
                given.definitions().stream()
                        .filter(change.activated()::contains)
                        .toList(),
                catalog.active());
    }

    /** What the check holds against the activation. */
    List<Problem> problems(Model before, ParsedModel given) {
        List<Problem> problems = catalog.checker().check(before, given);
        return problems.isEmpty() || changesAreSound(before, given) ? List.of() : problems;
    }

    static ModelChange changeOf(Model before, List<Definition> given) {
        List<Definition> changed = ObjectChange.between(before, given).stream()
                .filter(ObjectChange::isChange)
                .map(ObjectChange::definition)
                .toList();
        return new ModelChange(
                before, before.with(changed), Model.EMPTY.with(changed).all(), List.of());
    }

    /** An object that an earlier release accepted, and this one refuses, does not block an import that leaves it as it is. */
    private boolean changesAreSound(Model before, ParsedModel given) {
        List<Definition> changed = changeOf(before, given.definitions()).activated();
        ParsedModel changes = new ParsedModel(given.documents().stream()
                .filter(document -> document.definition() == null
                        || !document.problems().isEmpty()
                        || changed.contains(document.definition()))
                .toList());
        return changes.documents().size() < given.documents().size()
                && catalog.checker().check(before, changes).isEmpty();
    }

    synchronized void delete(ObjectId id, Runnable alongside) {
        Model before = catalog.model();
        Definition definition = before.find(id).orElseThrow(() -> new NotFound(Words.of(id.kind()), id.name()));
        List<ObjectId> users = catalog.checker().usage().keepersOf(before, id);
        if (!users.isEmpty()) {
            throw new Conflict("The " + definition.id() + " cannot be deleted. It is used by "
                    + users.stream().map(ObjectId::toString).collect(Collectors.joining(", ")));
        }
        commit(new ModelChange(before, before.without(id), List.of(), List.of(definition)), alongside);
    }

    /**
     * The work moves all that is stored under the old name. The {@link ModelChangeListener}s are left out, since they
     * would take the rename for a new object or field.
     */
    synchronized void rename(ModelChange change, Consumer<Runnable> guard, Runnable work) {
        guard.accept(() -> commit(change, work, List.of()));
    }

    private void commit(ModelChange change, Runnable alongside) {
        commit(change, alongside, listeners.orderedStream().toList());
    }

    private void commit(ModelChange change, Runnable alongside, List<ModelChangeListener> followers) {
        Map<ObjectId, Integer> numbers = new HashMap<>(catalog.active().versions());
        TransactionStatus transaction = transactions.getTransaction(
                new DefaultTransactionDefinition(TransactionDefinition.PROPAGATION_REQUIRES_NEW));
        try {
            alongside.run();
            change.activated().forEach(each -> catalog.checker().usage().forget(each.id()));
            change.activated().forEach(each -> numbers.put(each.id(), addVersion(each.id(), ModelYaml.write(each))));
            for (Definition deleted : change.deleted()) {
                addVersion(deleted.id(), null);
            }
            numbers.keySet().removeIf(id -> change.after().find(id).isEmpty());
            versions.flush();
            followers.forEach(listener -> jdbc.execute((ConnectionCallback<?>) connection -> {
                listener.apply(connection, change);
                return true;
            }));
            catalog.switchTo(new ActiveModel(change.after(), numbers), () -> transactions.commit(transaction));
        } finally {
            if (!transaction.isCompleted()) {
                transactions.rollback(transaction);
            }
        }
        events.publishEvent(change);
    }

    private int addVersion(ObjectId id, @Nullable String document) {
        int number = versions.lastNumber(id.kind(), id.name().id()) + 1;
        versions.save(new VersionEntity(id, number, document, CurrentUser.name()));
        return number;
    }
}
