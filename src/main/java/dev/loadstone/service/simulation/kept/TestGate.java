package dev.loadstone.service.simulation.kept;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.catalog.ModelChangeGate;
import java.sql.Connection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Refuses an activation that breaks a test, before any table is touched. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class TestGate implements ModelChangeGate {
    private final Catalog catalog;
    private final TestRunner runner;

    TestGate(Catalog catalog, TestRunner runner) {
        this.catalog = catalog;
        this.runner = runner;
    }

    @Override
    public void apply(Connection transaction, ModelChange change) {
        List<TransformationDefinition> tested = change.after().all(TransformationDefinition.class).stream()
                .filter(transformation -> !transformation.tests().isEmpty())
                .toList();
        if (tested.isEmpty()) {
            return;
        }
        Set<ObjectId> affected =
                change.activated().stream().map(Definition::id).collect(Collectors.toCollection(HashSet::new));
        affected.addAll(catalog.checker().usage().affectedBy(change.after(), change.before(), affected));
        List<Problem> problems = tested.stream()
                .filter(transformation -> affected.contains(transformation.id()))
                .flatMap(transformation -> runner.run(change.after(), transformation).stream())
                .flatMap(result -> result.problems().stream())
                .toList();
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
    }
}
