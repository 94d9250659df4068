package dev.loadstone.abap.ir;

import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes calls of the runtime's public methods, and the constants that they take. A first parameter of type {@link Run}
 * is passed without being named. A parameter or result of type Object is boxed or unboxed.
 */
public final class Calls {
    public static final Value RUN = new Value.CurrentRun();
    public static final Value TRUE = flag(true);
    public static final Value FALSE = flag(false);
    private static final ClassValue<Map<String, List<Method>>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
            return Arrays.stream(owner.getMethods())
                    .filter(method -> !method.isBridge())
                    .collect(Collectors.groupingBy(Method::getName));
        }
    };

    // After METHODS, which they need.
    public static final Value EXCHANGE = method(RUN, "exchange", new Internal(Exchange.class));
    public static final Value HOST = method(RUN, "host", new Internal(RoutineHost.class));

    private Calls() {}

    public static Value function(Class<?> owner, String name, Type result, Value... arguments) {
        return call(owner, name, result, List.of(arguments));
    }

    /** A method of a table, a cell or an {@link Internal} object. */
    public static Value method(Value receiver, String name, Type result, Value... arguments) {
        Class<?> owner = switch (receiver.type().category()) {
            case INTERNAL -> ((Internal) receiver.type()).javaType();
            case TABLE -> Table.class;
            case SCALAR, STRUCTURE, REFERENCE, GENERIC -> Cell.class;
        };
        return call(
                owner,
                name,
                result,
                Stream.concat(Stream.of(receiver), Stream.of(arguments)).toList());
    }

    public static Step run(Class<?> owner, String name, Value... arguments) {
        return new Step.Evaluate(function(owner, name, Internal.VOID, arguments));
    }

    public static Step run(Value receiver, String name, Value... arguments) {
        return new Step.Evaluate(method(receiver, name, Internal.VOID, arguments));
    }

    /** Calls a subprogram that has no parameters; the temporary takes its frame. */
    public static List<Step> invoke(Variable frame, Subprogram subprogram) {
        return List.of(
                new Step.Assign(new Value.Var(frame), new Value.NewFrame(subprogram)),
                new Step.Invoke(frame, subprogram));
    }

    /** The arguments of a method that is not static begin with its receiver. */
    public static Value call(Class<?> owner, String name, Type result, List<Value> arguments) {
        for (Method method : METHODS.get(owner).getOrDefault(name, List.of())) {
            int receivers = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
            List<Value> all = new ArrayList<>(arguments);
            if (method.getParameterCount() > 0 && method.getParameterTypes()[0] == Run.class) {
                all.add(receivers, RUN);
            }
            int given = all.size() - receivers;
            if (given == method.getParameterCount()
                    || (method.isVarArgs() && given >= method.getParameterCount() - 1)) {
                return new Value.Call(method, List.copyOf(all), result);
            }
        }
        throw new IllegalArgumentException(
                owner.getName() + " has no " + name + " for " + arguments.size() + " arguments");
    }

    public static Value integer(int value) {
        return new Value.Constant(Scalar.INT, value);
    }

    public static Value string(String value) {
        return new Value.Constant(Scalar.STRING, value);
    }

    public static Value flag(boolean value) {
        return new Value.Constant(Internal.BOOLEAN, value);
    }

    /** Any object, which all workers share. Its class must be public. */
    public static Value object(Object value) {
        return new Value.Constant(
                new Internal(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass()),
                value);
    }
}
