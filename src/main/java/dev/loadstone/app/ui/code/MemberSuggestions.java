package dev.loadstone.app.ui.code;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Procedure.ClassDefinition;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ast.Visibility;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The classes that code can name, and their members. It reads syntax trees, because half-typed code does not compile.
 * A member's owners are what may precede it, such as {@code ZCL_CITIES=>} and {@code CITIES->}.
 */
final class MemberSuggestions {
    /** Precedes a member if the editor does not know the reference's class. */
    private static final String ANY_OBJECT = "->";

    private static final LoadingCache<LibraryDefinition, List<ClassDefinition>> LIBRARIES =
            Caffeine.newBuilder().weakKeys().build(library -> classesIn(parse(library.code())));

    private final List<Statement> statements;
    private final Map<String, ClassDefinition> classes = new TreeMap<>();
    private final Map<String, Set<String>> referencesByClass = new TreeMap<>();

    private record Member(String name, String kind, boolean needsObject, boolean isPublic, Statement declaration) {}

    /** The texts are the routine and the global parts that it sees. */
    MemberSuggestions(Model model, List<String> texts) {
        statements = texts.stream().flatMap(text -> parse(text).stream()).toList();
        Stream.concat(
                        classesIn(statements).stream(),
                        Stream.concat(model.all(LibraryDefinition.class).stream(), StandardLibrary.all().stream())
                                .flatMap(library -> LIBRARIES.get(library).stream()))
                .forEach(definition -> classes.putIfAbsent(definition.name().text(), definition));
        findReferences();
    }

    private static List<Statement> parse(String code) {
        return AbapSyntax.parse(code).statements();
    }

    private static List<ClassDefinition> classesIn(List<Statement> code) {
        return SyntaxTrees.all(code, ClassDefinition.class);
    }

    /** The members of all classes would be too many to send, so only those come whose class the code uses. */
    List<Suggestion> forWords(Set<String> words) {
        List<Suggestion> all = new ArrayList<>();
        List<ClassDefinition> own = classesIn(statements);
        classes.forEach((name, definition) -> {
            all.add(Suggestion.name(name.toLowerCase(Locale.ROOT), "class"));
            if (words.contains(name) || referencesByClass.containsKey(name)) {
                boolean isOwn = own.contains(definition);
                membersOf(definition, new HashSet<>()).stream()
                        .filter(member -> member.isPublic() || isOwn)
                        .map(member -> new Suggestion(
                                member.name().toLowerCase(Locale.ROOT), member.kind(), owners(name, member, isOwn)))
                        .forEach(all::add);
            }
        });
        return all;
    }

    private List<String> owners(String owner, Member member, boolean isOwn) {
        List<String> owners = new ArrayList<>(isOwn ? List.of("ME->") : List.of());
        if (member.isPublic()) {
            owners.add(member.needsObject() ? ANY_OBJECT : owner + "=>");
            referencesByClass.getOrDefault(owner, Set.of()).forEach(reference -> owners.add(reference + "->"));
        }
        return owners;
    }

    private List<Member> membersOf(@Nullable ClassDefinition definition, Set<String> seen) {
        List<Member> members = new ArrayList<>();
        if (definition == null || !seen.add(definition.name().text())) {
            return members;
        }
        boolean isPublic = true;
        for (Statement statement : definition.members()) {
            if (statement instanceof Declaration.Section section) {
                isPublic = Visibility.valueOf(section.name().text()) == Visibility.PUBLIC;
            }
            members.addAll(declaredBy(statement, isPublic, seen));
        }
        Identifier parent = definition.superclass();
        if (parent != null) {
            boolean standard = StandardExceptions.standard().containsKey(parent.text());
            members.addAll(membersOf(classes.get(standard ? StandardExceptions.ROOT.name() : parent.text()), seen));
        }
        return members;
    }

    private List<Member> declaredBy(Statement statement, boolean isPublic, Set<String> seen) {
        return switch (statement) {
            case Procedure.MethodDefinition method ->
                method.name().text().endsWith("CONSTRUCTOR")
                                || method.modifiers().contains(Procedure.Modifier.REDEFINITION)
                        ? List.of()
                        : List.of(new Member(
                                method.name().text(),
                                "method",
                                !method.modifiers().contains(Procedure.Modifier.STATIC),
                                isPublic,
                                statement));
            case Declaration.Interfaces included ->
                membersOf(classes.get(included.name().text()), seen).stream()
                        .map(member -> new Member(
                                member.name().contains("~") ? member.name() : included.name() + "~" + member.name(),
                                member.kind(),
                                member.needsObject(),
                                true,
                                member.declaration()))
                        .toList();
            case Declaration.Data data ->
                List.of(new Member(
                        data.name().text(), "attribute", data.kind() == Declaration.Kind.DATA, isPublic, statement));
            case Declaration.Alias alias ->
                List.of(new Member(alias.name().text(), "alias", true, isPublic, statement));
            case Declaration.Type type -> List.of(new Member(type.name().text(), "type", false, isPublic, statement));
            case Declaration ignored -> List.of();
            case Procedure ignored -> List.of();
            case Statement.Executable ignored -> List.of();
            case Statement.Faulty ignored -> List.of();
        };
    }

    private void findReferences() {
        SyntaxTrees.all(statements, Declaration.Data.class)
                .forEach(data -> note(data.name().text(), classOf(data.type())));
        SyntaxTrees.all(statements, Procedure.Parameter.class)
                .forEach(parameter -> note(parameter.name().text(), classOf(parameter.type())));
        for (DataStatement.Move move : SyntaxTrees.all(statements, DataStatement.Move.class)) {
            if (move.target() instanceof Expression.InlineData inline) {
                note(inline.name(), classOfResult(move.value()));
            }
        }
        for (FlowStatement.Catch handler : SyntaxTrees.all(statements, FlowStatement.Catch.class)) {
            if (handler.into() instanceof Expression.InlineData inline) {
                String caught = handler.exceptions().getFirst().text();
                note(inline.name(), Optional.of(classes.containsKey(caught) ? caught : StandardExceptions.ROOT.name()));
            }
        }
    }

    private void note(String reference, Optional<String> objectClass) {
        objectClass.ifPresent(name -> referencesByClass
                .computeIfAbsent(name, first -> new TreeSet<>())
                .add(reference));
    }

    private static Optional<String> classOf(@Nullable TypeSpec type) {
        return type instanceof TypeSpec.ReferenceTo(Position ignored, TypeSpec.Named named)
                ? Optional.of(named.name().text())
                : Optional.empty();
    }

    /** Of NEW, of CAST, or of a static method's result. */
    private Optional<String> classOfResult(Expression value) {
        if (value instanceof Constructor constructor) {
            return Optional.ofNullable(constructor.type())
                    .map(type -> type.name().text());
        }
        if (!(value instanceof Expression.Call call && call.callee() instanceof Expression.StaticAttribute method)) {
            return Optional.empty();
        }
        return membersOf(classes.get(method.owner().text()), new HashSet<>()).stream()
                .filter(member -> member.name().equals(method.name().text()))
                .flatMap(member -> SyntaxTrees.all(member.declaration(), Procedure.Parameter.class).stream())
                .filter(parameter -> parameter.section() == Procedure.Section.RETURNING)
                .flatMap(result -> classOf(result.type()).stream())
                .findFirst();
    }
}
