package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.AbapMemory;
import dev.loadstone.abap.type.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks EXPORT, IMPORT and FREE MEMORY. A table with a header line stands for its body. */
record MemoryChecker(CheckContext context) {

    List<Step> check(DataStatement.OfMemory statement) {
        Value memory = context.compilation().program().memory();
        return switch (statement) {
            case DataStatement.Export export -> {
                List<Value> arguments = new ArrayList<>(List.of(id(export.id())));
                for (Binding parameter : export.parameters()) {
                    arguments.add(Operands.cell(Calls.string(parameter.name().text())));
                    arguments.add(Operands.cell(dataObject(parameter)));
                }
                yield List.of(Calls.run(memory, "export", arguments.toArray(Value[]::new)));
            }
            case DataStatement.Import wanted -> importFrom(memory, wanted);
            case DataStatement.FreeMemory free ->
                List.of(free.id() == null ? Calls.run(memory, "freeAll") : Calls.run(memory, "free", id(free.id())));
        };
    }

    private List<Step> importFrom(Value memory, DataStatement.Import wanted) {
        List<Step> steps = new ArrayList<>();
        Value id = context.hold(id(wanted.id()), steps);
        List<Step> found = new ArrayList<>();
        for (Binding parameter : wanted.parameters()) {
            Value target = context.targets()
                    .writable(dataObject(parameter), parameter.value().at());
            found.add(Calls.run(
                    memory, "importInto", id, Calls.string(parameter.name().text()), Operands.address(target)));
        }
        found.add(context.setSubrc(0));
        steps.add(Step.when(Calls.method(memory, "has", Internal.BOOLEAN, id), found, List.of(context.setSubrc(4))));
        return steps;
    }

    private Value dataObject(Binding parameter) {
        Value value = context.names().symbol(parameter.value()).value();
        if (AbapMemory.holdsReferences(value.type())) {
            throw CheckAborted.expected(parameter.value().at(), "a data object without references", value.type());
        }
        return value;
    }

    private Value id(@Nullable Expression id) {
        return id == null ? Calls.string("") : context.values().string(id);
    }
}
