package dev.loadstone.abap.ir;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Walks and rewrites steps and values. A subprogram that is called is not entered. */
public final class IrTrees {
    private static final ClassValue<List<RecordComponent>> PARTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            boolean isNode = type.isRecord()
                    && type.getPackageName().equals(IrTrees.class.getPackageName())
                    && type != Value.Constant.class;
            return isNode ? List.of(type.getRecordComponents()) : List.of();
        }
    };

    private IrTrees() {}

    /** What a node, or a list of nodes, is made of, in order. */
    public static List<?> children(Object node) {
        if (node instanceof List<?> list) {
            return list;
        }
        return PARTS.get(node.getClass()).stream()
                .map(part -> read(part, node))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Everything of a class in a node or a list of nodes, outer before inner; {@link Variable}s are found too. */
    public static <T> List<T> all(Object node, Class<T> wanted) {
        List<T> found = new ArrayList<>();
        collect(node, wanted, found);
        return found;
    }

    private static <T> void collect(Object node, Class<T> wanted, List<T> found) {
        if (wanted.isInstance(node)) {
            found.add(wanted.cast(node));
        }
        for (Object child : children(node)) {
            collect(child, wanted, found);
        }
    }

    /** A copy in which each step and value, inner before outer, is what the function makes of it. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
    }) // The function keeps steps steps and values values.
    public static <T> T rewrite(T node, UnaryOperator<Object> change) {
        if (node instanceof List<?> list) {
            return (T) list.stream().map(item -> rewrite(item, change)).toList();
        }
        List<RecordComponent> parts = PARTS.get(node.getClass());
        Object rebuilt = node;
        if (!parts.isEmpty()) {
            Object[] values = parts.stream()
                    .map(part -> read(part, node))
                    .map(child -> child == null ? null : rewrite(child, change))
                    .toArray();
            try {
                rebuilt = node.getClass()
                        .getConstructor(
                                parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                        .newInstance(values);
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError("Cannot rebuild " + node.getClass(), impossible);
            }
        }
        return (T) (rebuilt instanceof Step || rebuilt instanceof Value ? change.apply(rebuilt) : rebuilt);
    }

    /** Whether evaluating the value twice, or not at all, makes no difference, and costs next to nothing. */
    public static boolean isSimple(Value value) {
        return switch (value) {
            case Value.Var ignored -> true;
            case Value.Component component -> isSimple(component.base());
            case Value.Part part -> isSimple(part.base()) && isSimple(part.offset()) && isSimple(part.length());
            case Value.Aliased(Value object) ->
                object instanceof Value.Call call && call.arguments().stream().allMatch(IrTrees::isSimple);
            case Value.Content content -> isSimple(content.cell());
            case Value.Constant ignored -> true;
            case Value.Rvalue other -> other.equals(Calls.EXCHANGE);
        };
    }

    private static @Nullable Object read(RecordComponent part, Object node) {
        try {
            return part.getAccessor().invoke(node);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot read " + part, impossible);
        }
    }
}
