package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** The literals that begin so. */
    static List<String> texts(Object node, String prefix) {
        return Stream.concat(
                        all(node, Expression.TextLiteral.class).stream().map(Expression.TextLiteral::value),
                        all(node, Expression.StringLiteral.class).stream().map(Expression.StringLiteral::value))
                .filter(text -> text.startsWith(prefix))
                .toList();
    }

    /** Whether a name or literal has the word in it. To declare a component of that name does not count. */
    static boolean mentions(Object node, String upperCase) {
        Set<Identifier> declared = all(node, TypeSpec.Component.class).stream()
                .flatMap(component -> all(component, Identifier.class).stream())
                .collect(Collectors.toSet());
        return Stream.of(
                        all(node, Identifier.class).stream()
                                .filter(name -> !declared.contains(name))
                                .map(Identifier::text),
                        all(node, Expression.Variable.class).stream().map(Expression.Variable::name),
                        texts(node, "").stream())
                .flatMap(words -> words)
                .anyMatch(word -> word.toUpperCase(Locale.ROOT).contains(upperCase));
    }

    /** A copy of the statement in which each of its {@link #bodies} is what the function makes of it. */
    static Statement withBodies(Statement statement, UnaryOperator<List<Statement>> change) {
        return bodies(statement).isEmpty() ? statement : (Statement) rebuilt(statement, change);
    }

    private static Object rebuilt(Object node, UnaryOperator<List<Statement>> change) {
        if (node instanceof List<?> list) {
            return !list.isEmpty() && list.getFirst() instanceof Statement
                    ? change.apply(list.stream().map(Statement.class::cast).toList())
                    : list.stream().map(item -> rebuilt(item, change)).toList();
        }
        List<RecordComponent> parts = PARTS.get(node.getClass());
        if (parts.isEmpty() || node instanceof Expression) {
            return node;
        }
        try {
            Object[] values = new Object[parts.size()];
            for (int index = 0; index < values.length; index++) {
                Object child = parts.get(index).getAccessor().invoke(node);
                values[index] = child == null ? null : rebuilt(child, change);
            }
            return node.getClass()
                    .getConstructor(parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot rebuild " + node.getClass(), impossible);
        }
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
