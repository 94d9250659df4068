package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.Simulations;
import dev.loadstone.service.simulation.kept.KeptTests;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Simulations")
class SimulationController {
    record KeptReply(
            String transformation,
            String test,
            boolean draft,
            @JsonProperty("draft-by") @Nullable String draftBy) {}

    record TestReply(String transformation, String test, boolean passed, List<String> differences) {}

    private final Simulations simulations;
    private final KeptTests tests;

    SimulationController(Simulations simulations, KeptTests tests) {
        this.simulations = simulations;
        this.tests = tests;
    }

    @PostMapping("/dtps/{name}/simulations")
    @RequiresSupport
    @Operation(summary = "Run one package and store nothing")
    SimulationReply simulate(
            @PathVariable String name,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestBody(required = false) @Nullable SimulationBody body) {
        if (limit != null && limit < 1) {
            throw new Refusal("The limit must be at least 1, not " + limit + ".");
        }
        return SimulationReply.of(simulate(name, body), limit == null ? Integer.MAX_VALUE : limit);
    }

    private Simulation simulate(String dtp, @Nullable SimulationBody given) {
        SimulationBody body = given == null ? SimulationBody.EMPTY : given;
        return simulations.simulate(body.setup(dtp), body.choice(), body.selections());
    }

    @PostMapping("/dtps/{name}/tests/{test}")
    @RequiresModeler
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Simulate, and keep the result as a test of the DTP's transformation")
    KeptReply keepTest(
            @PathVariable String name,
            @PathVariable String test,
            @RequestBody(required = false) @Nullable SimulationBody body) {
        KeptTests.Kept kept = tests.keep(simulate(name, body), Name.ofPath(test));
        Draft draft = kept.extended();
        return new KeptReply(
                kept.transformation().id(), kept.name().id(), draft != null, draft == null ? null : draft.savedBy());
    }

    @PostMapping("/test-runs")
    @Operation(summary = "Run the kept tests of the named transformations, or of all")
    List<TestReply> runTests(@RequestParam(defaultValue = "") List<String> names) {
        return tests.run(names.stream().map(Name::of).toList()).stream()
                .map(result -> new TestReply(
                        result.transformation().id(), result.test().id(), result.passed(), result.differences()))
                .toList();
    }
}
