package dev.loadstone.abap.migration;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.model.definition.Model;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Checks a routine of unknown kind, and works out what the names that it lacks are. */
public final class Assessor {
    private Assessor() {}

    public static Assessment assess(String code) {
        List<CodeProblem> problems = AbapCompiler.checkPasted(code, Model.EMPTY);
        Map<Position, Need> named = namesIn(AbapSyntax.parse(code).statements());
        return new Assessment(
                problems,
                problems.stream()
                        .filter(problem -> problem.kind() == CodeProblem.Kind.UNKNOWN_NAME)
                        .flatMap(problem -> Stream.ofNullable(named.get(problem.at())))
                        .distinct()
                        .sorted()
                        .toList());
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
                tables.contains(name.text()) || name.text().matches("/BI[0C]/[APQMT].*") ? Need.Kind.TABLE : kind,
                name);
        SyntaxTrees.all(code, Expression.Variable.class)
                .forEach(variable ->
                        noteUnlessTable.accept(Need.Kind.NAME, new Identifier(variable.at(), variable.name())));
        for (TypeSpec.Named type : SyntaxTrees.all(code, TypeSpec.Named.class)) {
            Identifier owner = type.owner();
            noteUnlessTable.accept(
                    owner == null ? Need.Kind.TYPE : Need.Kind.CLASS, owner == null ? type.name() : owner);
        }
        SyntaxTrees.all(code, Expression.StaticAttribute.class)
                .forEach(member -> note.accept(Need.Kind.CLASS, member.owner()));
        SyntaxTrees.all(code, FlowStatement.Catch.class)
                .forEach(handler -> handler.exceptions().forEach(name -> note.accept(Need.Kind.CLASS, name)));
        SyntaxTrees.all(code, FlowStatement.RaiseNew.class)
                .forEach(raise -> note.accept(Need.Kind.CLASS, raise.exception()));
        SyntaxTrees.all(code, CallStatement.CallFunction.class)
                .forEach(call -> note.accept(Need.Kind.FUNCTION, call.function()));
        SyntaxTrees.all(code, CallStatement.Perform.class).forEach(call -> note.accept(Need.Kind.FORM, call.form()));
        return named;
    }
}
