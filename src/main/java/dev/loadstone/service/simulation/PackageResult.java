package dev.loadstone.service.simulation;

import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.engine.errors.PackageOutput;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of a package's rows.
 *
 * @param steps those that were reached, whether or not the transformation has a routine for them
 * @param output null if the package failed
 * @param failure why it did
 */
public record PackageResult(
        List<StepRows> steps,
        @Nullable PackageOutput output,
        @Nullable LoadMessage failure,
        Figures figures,
        List<LoadMessage> messages) {

    public Optional<StepRows> step(PackageStep step) {
        return steps.stream().filter(each -> each.step() == step).findFirst();
    }

    public List<ErrorRow> errors() {
        return output == null ? List.of() : output.errors();
    }
}
