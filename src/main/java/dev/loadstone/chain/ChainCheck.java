package dev.loadstone.chain;

import dev.loadstone.catalog.Catalog;
import dev.loadstone.model.ChainDefinition;
import dev.loadstone.model.Definition;
import dev.loadstone.model.InvalidValue;
import dev.loadstone.model.Model;
import dev.loadstone.model.Problem;
import dev.loadstone.model.check.ObjectCheck;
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
                    chain.name(),
                    "loads",
                    cycle.stream()
                            .map(ChainOrder.Link::reason)
                            .collect(Collectors.joining(
                                    "; ", "These loads form a cycle, so none can go first: ", "."))));
        }
        try {
            new Timetable(chain).runAfter(Instant.now());
        } catch (InvalidValue fault) {
            problems.add(Problem.of(chain.name(), "schedule", fault.getMessage() + "."));
        }
        return problems;
    }
}
