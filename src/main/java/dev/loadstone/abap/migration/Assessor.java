package dev.loadstone.abap.migration;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.check.BwFrames;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.model.definition.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a routine of unknown kind, and works out what the names that it lacks are. */
public final class Assessor {
    private static final Set<String> STORE_PARAMETERS = Set.of("I_IOBJNM", "I_INFOPROV");

    private Assessor() {}

    public static Assessment assess(String code) {
        List<CodeProblem> problems = new ArrayList<>(AbapCompiler.checkPasted(code, Model.EMPTY));
        ParsedCode parsed = AbapSyntax.parse(code);
        List<Statement> statements = parsed.statements();
        Map<Position, Need> named = namesIn(statements);
        // Besides those of macros, the only names that the parser looks for are those of includes.
        parsed.problems()
                .forEach(problem -> problem.subjects()
                        .forEach(name -> named.putIfAbsent(problem.at(), new Need(Need.Kind.PROGRAM, name.id()))));
        Set<Position> ofBw = BwFrames.unreadInRuntime(statements);
        problems.removeIf(problem -> ofBw.contains(problem.at()));
        Set<Position> reported = problems.stream().map(CodeProblem::at).collect(Collectors.toSet());
        RunTimeNeeds.in(BwFrames.open(statements)).forEach((at, need) -> {
            if (!reported.contains(at)) {
                problems.add(RunTimeNeeds.problem(at, need));
                named.put(at, need);
            }
        });
        problems.sort(Comparator.comparingInt(problem -> problem.at().line()));
        return new Assessment(
                problems,
                problems.stream()
                        .filter(problem -> problem.kind() == CodeProblem.Kind.UNKNOWN_NAME)
                        .flatMap(problem -> needOf(problem, named.get(problem.at())).stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    /** The problem has the name where the code gives it as a value, or as what cannot be parsed. */
    private static Optional<Need> needOf(CodeProblem problem, @Nullable Need named) {
        if (named != null && !named.name().isEmpty()) {
            return Optional.of(named);
        }
        return problem.subjects().stream()
                .findFirst()
                .map(name -> new Need(named == null ? Need.Kind.NAME : named.kind(), name.toString()));
    }

    private static Map<Position, Need> namesIn(List<Statement> code) {
        Map<Position, Need> named = new HashMap<>();
        BiConsumer<Need.Kind, Identifier> note = (kind, name) -> named.put(name.at(), new Need(kind, name.text()));
        Set<String> tables = new HashSet<>();
        for (SqlQuery.Table table : SyntaxTrees.all(code, SqlQuery.Table.class)) {
            tables.add(table.name().text());
            note.accept(Need.Kind.TABLE, table.name());
        }
        // A table's name is also the type of its rows.
        BiConsumer<Need.Kind, Identifier> noteUnlessTable = (kind, name) -> note.accept(
                tables.contains(name.text()) || name.text().matches("/(BI[0C]|B28)/[APQMT].*") ? Need.Kind.TABLE : kind,
                name);
        SyntaxTrees.all(code, Expression.Variable.class)
                .forEach(variable ->
                        noteUnlessTable.accept(Need.Kind.NAME, new Identifier(variable.at(), variable.name())));
        for (TypeSpec.Named type : SyntaxTrees.all(code, TypeSpec.Named.class)) {
            Identifier owner = type.owner();
            noteUnlessTable.accept(
                    owner == null ? Need.Kind.TYPE : Need.Kind.CLASS, owner == null ? type.name() : owner);
        }
        classesIn(code).forEach(name -> noteUnlessTable.accept(Need.Kind.CLASS, name));
        for (Expression.StaticAttribute member : SyntaxTrees.all(code, Expression.StaticAttribute.class)) {
            named.put(member.name().at(), new Need(Need.Kind.CLASS, member.owner() + "=>" + member.name()));
        }
        SyntaxTrees.all(code, Statement.Faulty.class)
                .forEach(unread -> named.put(unread.at(), new Need(Need.Kind.MACRO, "")));
        for (Argument argument : SyntaxTrees.all(code, Argument.class)) {
            if (argument.name() != null
                    && STORE_PARAMETERS.contains(argument.name().text())
                    && !(argument.value() instanceof Expression.Name)) {
                named.put(argument.value().at(), new Need(Need.Kind.TABLE, ""));
            }
        }
        for (CallStatement.CallFunction call : SyntaxTrees.all(code, CallStatement.CallFunction.class)) {
            // For a parameter that the built-in module lacks, a library must replace the module.
            Need function = new Need(Need.Kind.FUNCTION, call.function().text());
            Stream.concat(
                            Stream.of(call.function()),
                            call.arguments().stream().flatMap(argument -> Stream.ofNullable(argument.name())))
                    .forEach(name -> named.put(name.at(), function));
        }
        SyntaxTrees.all(code, CallStatement.CallNamedFunction.class).stream()
                .filter(call -> call.name() instanceof Expression.Literal)
                .forEach(call -> named.put(call.name().at(), new Need(Need.Kind.FUNCTION, "")));
        SyntaxTrees.all(code, CallStatement.Perform.class).forEach(call -> note.accept(Need.Kind.FORM, call.form()));
        SyntaxTrees.all(code, CallStatement.PerformInProgram.class)
                .forEach(call -> note.accept(Need.Kind.PROGRAM, call.library()));
        return named;
    }

    private static Stream<Identifier> classesIn(List<Statement> code) {
        return Stream.of(
                        each(code, Expression.StaticAttribute.class, Expression.StaticAttribute::owner),
                        each(code, TypeSpec.ReferenceTo.class, reference -> plainName(reference.target())),
                        each(code, Procedure.ClassDefinition.class, Procedure.ClassDefinition::superclass),
                        each(code, Declaration.Interfaces.class, Declaration.Interfaces::name),
                        each(code, CallStatement.CreateObject.class, CallStatement.CreateObject::objectClass),
                        each(code, Constructor.New.class, created -> plainName(created.type())),
                        each(code, Constructor.Cast.class, cast -> plainName(cast.type())),
                        each(code, Constructor.Throw.class, Constructor.Throw::exception),
                        each(code, Condition.InstanceOf.class, Condition.InstanceOf::objectClass),
                        each(code, FlowStatement.WhenType.class, FlowStatement.WhenType::objectClass),
                        each(code, FlowStatement.RaiseNew.class, FlowStatement.RaiseNew::exception),
                        SyntaxTrees.all(code, FlowStatement.Catch.class).stream()
                                .flatMap(handler -> handler.exceptions().stream()))
                .flatMap(names -> names);
    }

    private static <T> Stream<Identifier> each(
            List<Statement> code, Class<T> kind, Function<T, @Nullable Identifier> name) {
        return SyntaxTrees.all(code, kind).stream().flatMap(node -> Stream.ofNullable(name.apply(node)));
    }

    private static @Nullable Identifier plainName(@Nullable TypeSpec type) {
        return type instanceof TypeSpec.Named named
                        && named.owner() == null
                        && named.components().isEmpty()
                ? named.name()
                : null;
    }
}
