package dev.loadstone.service.chain;

import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.service.catalog.Catalog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Refuses a schedule that cannot be read, and loads that wait for each other. */
@Component
class ChainCheck implements ObjectCheck {
    private final Catalog catalog;

    ChainCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public List<Problem> problems(Model model, Definition definition) {
        if (!(definition instanceof ChainDefinition chain)) {
            return List.of();
        }
        List<Problem> problems = new ArrayList<>();
        List<ChainOrder.Link> cycle = new ChainOrder(model, catalog.checker().usage(), chain).cycle();
        if (!cycle.isEmpty()) {
            problems.add(Problem.of(
                    ProblemCode.CYCLE,
                    chain.name(),
                    Place.of("loads"),
                    cycle.stream()
                            .map(ChainOrder.Link::reason)
                            .collect(Collectors.joining(
                                    "; ", "These loads form a cycle, so none can go first: ", "."))));
        }
        try {
            new Timetable(chain).runAfter(Instant.now());
        } catch (InvalidValue fault) {
            problems.add(Problem.of(
                    ProblemCode.INVALID_VALUE, chain.name(), Place.of("schedule"), fault.getMessage() + "."));
        }
        return problems;
    }
}
