package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes that a dynamic name may mean. Their syntax trees decide, so that only libraries that matter are opened. */
final class ClassCandidates {

    private final Compilation compilation;
    private final ClassRegistry classes;
    private final Map<String, Procedure.ClassDefinition> definitions;

    ClassCandidates(CheckContext context) {
        classes = context.compilation().classes();
        definitions = context.compilation().libraries().offered(Procedure.ClassDefinition.class);
        classes.all().stream()
                .filter(known -> !StandardExceptions.standard().containsKey(known.name()))
                .forEach(known -> definitions.put(known.name(), known.definition()));
        compilation = context.compilation();
    }

    /** Those that a text may name. A built-in one needs a literal, or each such statement would take in all of them. */
    List<String> nameable() {
        return names().stream()
                .filter(name -> !compilation.libraries().isBuiltIn(name)
                        || compilation.literals().contains(name))
                .toList();
    }

    Set<String> names() {
        return definitions.keySet();
    }

    /** The class of that name if there is one; without a name, all classes. */
    List<ClassSymbol> named(@Nullable String name, Position at) {
        return require(names().stream().filter(each -> name == null || name.equals(each)), at);
    }

    List<ClassSymbol> require(Stream<String> names, Position at) {
        return names.map(name -> classes.require(new Identifier(at, name))).toList();
    }

    boolean isA(String name, ClassType wanted) {
        return wanted.equals(ClassType.OBJECT)
                || withSupertypes(name).stream().anyMatch(each -> {
                    ClassType standard = StandardExceptions.standard().get(each);
                    return standard == null ? each.equals(wanted.name()) : standard.isA(wanted);
                });
    }

    /** Whether the class or a supertype declares such a method or alias. */
    boolean mayHave(String name, String method) {
        String own = method.substring(method.indexOf('~') + 1);
        return withSupertypes(name).stream()
                        .flatMap(each -> Stream.ofNullable(definitions.get(each)))
                        .flatMap(definition -> definition.members().stream())
                        .anyMatch(member -> member instanceof Procedure.MethodDefinition declared
                                ? declared.name().text().equals(own)
                                : member instanceof Declaration.Alias alias
                                        && alias.name().text().equals(own))
                || isA(name, StandardExceptions.ROOT);
    }

    private Set<String> withSupertypes(String name) {
        Set<String> found = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(name));
        while (!open.isEmpty()) {
            String next = open.pop();
            Procedure.ClassDefinition definition = definitions.get(next);
            if (found.add(next) && definition != null) {
                Optional.ofNullable(definition.superclass()).ifPresent(parent -> open.add(parent.text()));
                definition.members().stream()
                        .filter(Declaration.Interfaces.class::isInstance)
                        .forEach(included -> open.add(
                                ((Declaration.Interfaces) included).name().text()));
            }
        }
        return found;
    }
}
