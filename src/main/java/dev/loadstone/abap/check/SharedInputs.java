package dev.loadstone.abap.check;

import dev.loadstone.abap.generate.GeneratedProgram;
import dev.loadstone.abap.ir.Attributes;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.InstanceAttribute;
import dev.loadstone.abap.runtime.value.SystemFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * An elementary IMPORTING parameter is passed as a copy, where ABAP passes the data object. This finds the parameters
 * whose data object may change during a call, and passes those by reference after all.
 */
final class SharedInputs {
    private static final Pattern CHANGING_SYSTEM_FIELDS = Pattern.compile("SUBRC|TABIX|INDEX|FDPOS|DBCNT|TFILL|MSG.*");

    private final Compilation compilation;
    private final Map<Subprogram, List<Value>> writtenDuring = new HashMap<>();
    private final Set<Variable> shared = new HashSet<>();

    SharedInputs(Compilation compilation) {
        this.compilation = compilation;
    }

    void passByReference() {
        if (!compilation.protectsCopies()) {
            return;
        }
        List<Subprogram> all = compilation.program().subprograms();
        // A parameter that is handed on stays the caller's data object.
        for (int before = -1; before < shared.size(); ) {
            before = shared.size();
            all.forEach(this::findIn);
        }
        if (!shared.isEmpty()) {
            shared.forEach(Variable::makePointer);
            all.forEach(caller -> caller.define(IrTrees.rewrite(caller.body(), this::bound), caller.epilogue()));
        }
    }

    private Object bound(Object node) {
        return node instanceof Step.Assign assign
                        && assign.target() instanceof Value.Var parameter
                        && shared.contains(parameter.variable())
                ? new Step.Bind(parameter, assign.value())
                : node;
    }

    private void findIn(Subprogram caller) {
        Map<Variable, List<Value>> changedByFrame = new HashMap<>();
        Map<Variable, Subprogram> callees = new HashMap<>();
        for (Step step : IrTrees.all(caller.body(), Step.class)) {
            if (step instanceof Step.Invoke invoke) {
                callees.put(invoke.frame(), invoke.subprogram());
            } else if (step instanceof Step.Bind bind
                    && bind.pointer().frame() != null
                    && bind.object() != null
                    && !compilation.isProtected(bind.pointer().variable())) {
                changedByFrame
                        .computeIfAbsent(bind.pointer().frame(), frame -> new ArrayList<>())
                        .add(bind.object());
            }
        }
        for (Step.Assign assign : IrTrees.all(caller.body(), Step.Assign.class)) {
            if (assign.target() instanceof Value.Var parameter
                    && parameter.frame() != null
                    && compilation.isProtected(parameter.variable())
                    && (overlapsAny(assign.value(), changedByFrame.getOrDefault(parameter.frame(), List.of()))
                            || isGlobalWrittenBy(
                                    assign.value(), Objects.requireNonNull(callees.get(parameter.frame()))))) {
                shared.add(parameter.variable());
            }
        }
    }

    private boolean isGlobalWrittenBy(Value actual, Subprogram callee) {
        Variable root = TargetChecker.rootOf(actual);
        if (compilation.program().sy().equals(root) && actual instanceof Value.Component field) {
            return CHANGING_SYSTEM_FIELDS
                    .matcher(SystemFields.TYPE.components().get(field.slot()).name())
                    .matches();
        }
        InstanceAttribute attribute = Attributes.around(actual);
        if (attribute != null) {
            return writtenDuring.computeIfAbsent(callee, SharedInputs::writtenBy).stream()
                    .anyMatch(written -> attribute.equals(Attributes.around(written)));
        }
        return shared.contains(root)
                || (root != null
                        && root.lifetime() != Variable.Lifetime.CALL
                        && overlapsAny(actual, writtenDuring.computeIfAbsent(callee, SharedInputs::writtenBy)));
    }

    private static List<Value> writtenBy(Subprogram callee) {
        return GeneratedProgram.reachedFrom(List.of(callee)).stream()
                .flatMap(reached -> TargetChecker.placesChangedBy(reached.body()))
                .toList();
    }

    private static boolean overlapsAny(Value place, List<Value> others) {
        return others.stream().anyMatch(other -> isWithin(place, other) || isWithin(other, place));
    }

    private static boolean isWithin(Value place, Value whole) {
        return place.equals(whole)
                || switch (place) {
                    case Value.Component component -> isWithin(component.base(), whole);
                    case Value.Part part -> isWithin(part.base(), whole);
                    case Value.Var ignored -> false;
                    case Value.Aliased ignored -> false;
                    case Value.Content ignored -> false;
                    case Value.Rvalue ignored -> false;
                };
    }
}
