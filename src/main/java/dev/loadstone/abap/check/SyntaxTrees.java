package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** Finds nodes in the syntax tree. */
public final class SyntaxTrees {
    private static final ClassValue<List<RecordComponent>> PARTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return type.isRecord() && type != Position.class ? List.of(type.getRecordComponents()) : List.of();
        }
    };

    private SyntaxTrees() {}

    /** Everything of a class in a node or a list of nodes, outer before inner. */
    public static <T> List<T> all(Object node, Class<T> wanted) {
        List<T> found = new ArrayList<>();
        collect(node, wanted, found, true);
        return found;
    }

    /** As {@link #all}, but without the statements inside a block statement. */
    public static <T> List<T> inHead(Object node, Class<T> wanted) {
        List<T> found = new ArrayList<>();
        collect(node, wanted, found, false);
        return found;
    }

    /** The blocks directly inside a statement, such as the branches of an IF. */
    public static List<List<Statement>> bodies(Statement statement) {
        return inHead(statement, List.class).stream()
                .map(list -> ((List<?>) list)
                        .stream()
                                .filter(Statement.class::isInstance)
                                .map(Statement.class::cast)
                                .toList())
                .filter(body -> !body.isEmpty())
                .toList();
    }

    private static <T> void collect(Object node, Class<T> wanted, List<T> found, boolean intoBodies) {
        if (wanted.isInstance(node)) {
            found.add(wanted.cast(node));
        }
        if (node instanceof List<?> list) {
            list.stream()
                    .filter(item -> intoBodies || !(item instanceof Statement))
                    .forEach(item -> collect(item, wanted, found, intoBodies));
            return;
        }
        for (RecordComponent part : PARTS.get(node.getClass())) {
            try {
                Object child = part.getAccessor().invoke(node);
                if (child != null) {
                    collect(child, wanted, found, intoBodies);
                }
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError("Cannot read " + part, impossible);
            }
        }
    }
}
