package dev.loadstone.service.catalog;

import dev.loadstone.model.problem.Problem;
import java.util.List;

/**
 * What an activation would do beyond the obvious, or why it would be refused.
 *
 * @param obstacles the reasons for a refusal, as sentences
 * @param problems those of the obstacles that have a place in the model
 */
public record ActivationForecast(List<String> consequences, List<String> obstacles, List<Problem> problems) {
    public static ActivationForecast refused(List<Problem> problems) {
        return new ActivationForecast(
                List.of(), problems.stream().map(Problem::toString).toList(), problems);
    }

    public boolean isRefused() {
        return !obstacles.isEmpty();
    }

    public boolean isEmpty() {
        return consequences.isEmpty() && obstacles.isEmpty();
    }
}
