package dev.loadstone.service.simulation.kept;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;
import java.util.List;

/** A test has passed if it found no difference. */
public record TestResult(Name transformation, Name test, List<String> differences) {
    public boolean passed() {
        return differences.isEmpty();
    }

    List<Problem> problems() {
        return differences.stream()
                .map(difference ->
                        Problem.of(ProblemCode.TEST_FAILED, transformation, Place.TESTS.child(test), difference))
                .toList();
    }
}
