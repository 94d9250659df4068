package dev.loadstone.service.simulation;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.program.RunContext;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorEntry;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a package's result depends on besides its rows, the model and the stores.
 *
 * @param request the routines' {@code request}; 0 for a load that has not run
 * @param stacked the error stack, behind which rows are held back
 * @param partition the one that is reloaded
 * @param terms what before images can rely on
 * @param facts what the routines learn of the DTP
 */
public record RunCircumstances(
        long request,
        String user,
        ZonedDateTime startedAt,
        List<ErrorEntry> stacked,
        @Nullable Name partition,
        ImageTerms terms,
        LoadFacts facts) {

    /** Those of a kept test. */
    public static RunCircumstances at(ZonedDateTime time) {
        return new RunCircumstances(0, "test", time, List.of(), null, ImageTerms.WITHOUT_PAST, LoadFacts.NONE);
    }

    RunCircumstances under(ImageTerms other) {
        return new RunCircumstances(request, user, startedAt, stacked, partition, other, facts);
    }

    RunCircumstances with(LoadFacts other) {
        return new RunCircumstances(request, user, startedAt, stacked, partition, terms, other);
    }

    RunContext toContext(Budget budget, ErrorPolicy errors, BooleanSupplier cancelled) {
        return new RunContext(request, user, startedAt, budget, errors, cancelled).with(facts);
    }
}
