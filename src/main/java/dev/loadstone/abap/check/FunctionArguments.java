package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of a built-in function, by name. A single one without a name is the first. */
record FunctionArguments(Position at, Map<String, Expression> given) {
    static FunctionArguments of(Expression.Call call, String parameters) {
        List<String> names = List.of(parameters.split(" ", -1));
        Map<String, Expression> given = new LinkedHashMap<>();
        for (Argument argument : call.arguments()) {
            Identifier name = argument.name();
            if (name != null && !names.contains(name.text())) {
                throw CheckAborted.unknown(name.at(), "argument", name.text(), names);
            }
            if (given.put(name == null ? names.get(0) : name.text(), argument.value()) != null) {
                throw CheckAborted.fault(argument.value().at(), "The argument is given twice.");
            }
        }
        return new FunctionArguments(call.at(), given);
    }

    Expression required(String name) {
        Expression argument = given.get(name);
        if (argument == null) {
            throw CheckAborted.fault(at, "The argument " + name + " is missing.");
        }
        return argument;
    }

    @Nullable
    Expression optional(String name) {
        return given.get(name);
    }

    boolean has(String name) {
        return given.containsKey(name);
    }

    Collection<Expression> all() {
        return given.values();
    }
}
