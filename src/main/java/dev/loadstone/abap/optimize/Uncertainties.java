package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.select.Selects;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.TableType;
import java.util.List;
import java.util.Objects;

/** What a rehearsal of some steps cannot be sure of. */
final class Uncertainties {
    /** Changed by steps that a rehearsal leaves out. */
    private final Locations stale = new Locations();
    /** Stale, or the result of a SELECT, or a system field that reports on a statement, or made from any of these. */
    private final Locations doubtful = new Locations();

    Uncertainties(List<Step> steps, List<Location> reports) {
        List<Step> simple = IrTrees.all(steps, Step.class).stream()
                .filter(step -> Effects.target(step) != null)
                .toList();
        for (Value.Call call : IrTrees.all(steps, Value.Call.class)) {
            if (!Effects.isHarmless(call)) {
                call.arguments().stream()
                        .filter(argument -> argument.type() instanceof TableType || argument.type() instanceof Generic)
                        .forEach(this::markStale);
            }
        }
        simple.stream()
                .filter(step -> !Effects.canRehearse(step))
                .map(Effects::target)
                .filter(Objects::nonNull)
                .forEach(this::markStale);
        doubtful.addAll(reports);
        for (int before = -1; before < doubtful.size(); ) {
            before = doubtful.size();
            for (Step step : simple) {
                Location target = Location.of(Objects.requireNonNull(Effects.target(step)));
                if (target != null && !doubtful.overlaps(target) && !isSure(Effects.sources(step))) {
                    doubtful.add(target);
                }
            }
        }
    }

    boolean isStale(Value value) {
        return stale.overlapsAny(Location.readBy(value));
    }

    boolean isSure(Object values) {
        return !doubtful.overlapsAny(Location.readBy(values))
                && IrTrees.all(values, Value.Call.class).stream()
                        .noneMatch(call -> call.method().getDeclaringClass() == Selects.class);
    }

    private void markStale(Value place) {
        Location location = Location.of(place);
        if (location != null) {
            stale.add(location);
            doubtful.add(location);
        }
    }
}
