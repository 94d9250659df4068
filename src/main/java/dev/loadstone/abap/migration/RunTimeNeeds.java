package dev.loadstone.abap.migration;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.model.definition.Model;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What code names only at run time. It compiles without these, but does not run. A name that a variable holds is listed
 * as that variable in parentheses.
 */
final class RunTimeNeeds {
    private final List<Statement> code;
    private final Set<String> defined = new HashSet<>();
    private final Map<String, Boolean> builtInTypes = new HashMap<>();
    private final Map<Position, Need> needs = new LinkedHashMap<>();

    private RunTimeNeeds(List<Statement> code) {
        this.code = code;
        all(Procedure.class).forEach(procedure -> defined.add(procedure.name().text()));
        all(Declaration.class)
                .forEach(declaration -> defined.add(declaration.name().text()));
    }

    static Map<Position, Need> in(List<Statement> code) {
        return new RunTimeNeeds(code).find();
    }

    static CodeProblem problem(Position at, Need need) {
        return CodeProblem.unknownName(
                at,
                "This names " + need.name() + " at run time, so that must be among the model's "
                        + need.kind().plural() + ".");
    }

    private Map<Position, Need> find() {
        all(SqlQuery.DynamicSource.class).forEach(from -> note(Need.Kind.TABLE, from.text()));
        all(TypeSpec.Named.class).forEach(type -> note(Need.Kind.TYPE, type.name()));
        all(Expression.Call.class).stream()
                .filter(call -> call.callee() instanceof Expression.StaticAttribute method
                        && method.name().text().equals("DESCRIBE_BY_NAME"))
                .flatMap(call -> call.arguments().stream().limit(1))
                .forEach(name -> note(Need.Kind.TYPE, name.value()));
        // The compiler resolves a function module that a literal names.
        all(CallStatement.CallNamedFunction.class).stream()
                .filter(call -> literal(call.name()).isEmpty())
                .forEach(call -> note(Need.Kind.FUNCTION, call.name()));
        all(CallStatement.PerformNamed.class).stream()
                .filter(perform -> !perform.ifFound())
                .forEach(perform -> note(Need.Kind.FORM, perform.form()));
        all(CallStatement.CreateNamedObject.class).forEach(create -> note(Need.Kind.CLASS, create.objectClass()));
        all(CallStatement.CallNamedMethod.class)
                .forEach(call -> note(Need.Kind.CLASS, call.method().owner()));
        return needs;
    }

    private void note(Need.Kind kind, @Nullable Identifier name) {
        if (name != null && name.holder() != null) {
            note(kind, name.holder());
        }
    }

    private void note(Need.Kind kind, Expression holder) {
        Optional<String> name = literal(holder);
        if (name.filter(known -> isKnown(kind, known)).isEmpty()) {
            String variable = SyntaxTrees.all(holder, Expression.Variable.class).stream()
                    .map(Expression.Variable::name)
                    .findFirst()
                    .orElse("...");
            needs.put(holder.at(), new Need(kind, name.orElse("(" + variable + ")")));
        }
    }

    private boolean isKnown(Need.Kind kind, String name) {
        return defined.contains(name)
                || (kind != Need.Kind.TABLE
                        && name.matches("[\\w/]+(-[\\w/]+)*")
                        && builtInTypes.computeIfAbsent(name, RunTimeNeeds::isBuiltInType));
    }

    private static boolean isBuiltInType(String name) {
        return AbapCompiler.checkPasted("TYPES probe TYPE REF TO " + name + ".", Model.EMPTY).stream()
                .noneMatch(problem -> problem.kind() == CodeProblem.Kind.UNKNOWN_NAME);
    }

    private static Optional<String> literal(Expression holder) {
        if (!(holder instanceof Expression.Literal literal)) {
            return Optional.empty();
        }
        String text = switch (literal) {
            case Expression.TextLiteral characters -> characters.value();
            case Expression.StringLiteral string -> string.value();
            case Expression.NumberLiteral ignored -> "";
        };
        return Optional.of(text.strip().toUpperCase(Locale.ROOT));
    }

    private <T> List<T> all(Class<T> kind) {
        return SyntaxTrees.all(code, kind);
    }
}
