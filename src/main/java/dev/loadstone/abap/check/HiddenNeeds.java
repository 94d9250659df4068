package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.query.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A statement's check ends at its first unknown name. This reports the further ones, so that a list of needs is whole. */
record HiddenNeeds(CheckContext context) {

    void report(Statement statement) {
        List<Expression.Call> calls = SyntaxTrees.inHead(statement, Expression.Call.class);
        Set<Position> callees = calls.stream().map(call -> call.callee().at()).collect(Collectors.toSet());
        Set<String> local = localNames(statement);
        Stream.of(
                        calls.stream(),
                        SyntaxTrees.inHead(statement, Expression.StaticAttribute.class).stream()
                                .filter(member -> !callees.contains(member.at())),
                        SyntaxTrees.inHead(statement, Constructor.class).stream(),
                        SyntaxTrees.inHead(statement, Argument.class).stream().map(Argument::value),
                        plainOperands(statement).filter(operand -> !callees.contains(operand.at())))
                .<Expression>flatMap(operands -> operands)
                .forEach(operand -> note(() -> context.values().read(operand), local));
        joinedTables(SyntaxTrees.inHead(statement, SqlQuery.Table.class));
        SyntaxTrees.inHead(statement, SqlExpression.FunctionCall.class).forEach(this::sqlFunction);
    }

    /** Only those that are sure to be data: in a table's WHERE, a name may be a column. */
    private static Stream<? extends Expression> plainOperands(Statement statement) {
        if (statement instanceof SelectStatement) {
            return SyntaxTrees.inHead(statement, Expression.Variable.class).stream();
        }
        return SyntaxTrees.all(SyntaxTrees.inHead(statement, DataStatement.Move.class), Expression.Binary.class)
                .stream()
                .flatMap(binary -> Stream.of(binary.left(), binary.right()))
                .filter(Expression.Variable.class::isInstance);
    }

    /** What LET, FOR and INIT declare. An operand that is checked on its own does not see it. */
    private static Set<String> localNames(Statement statement) {
        return SyntaxTrees.inHead(statement, Constructor.class).stream()
                .flatMap(constructor -> SyntaxTrees.all(constructor, Expression.Variable.class).stream())
                .map(Expression.Variable::name)
                .collect(Collectors.toSet());
    }

    private void note(Supplier<Value> check, Set<String> local) {
        try {
            Value unused = check.get();
        } catch (CheckAborted aborted) {
            CodeProblem problem = aborted.problem();
            if (problem != null
                    && problem.kind() != CodeProblem.Kind.SYNTAX
                    && problem.subjects().stream().noneMatch(name -> local.contains(name.toString()))
                    && !isReported(problem.at())) {
                context.report(aborted);
            }
        }
    }

    private void joinedTables(List<SqlQuery.Table> tables) {
        if (tables.stream().noneMatch(table -> isReported(table.name().at()))) {
            return;
        }
        for (SqlQuery.Table table : tables) {
            String name = table.name().text();
            if (!isReported(table.name().at())
                    && context.compilation().dictionary().tables().find(name).isEmpty()) {
                context.report(CheckAborted.unknown(table.name().at(), "table", name, List.of()));
            }
        }
    }

    /** Without its tables a SELECT is not checked, but no table makes up for a function that does not exist. */
    private void sqlFunction(SqlExpression.FunctionCall call) {
        String name = call.function().text();
        if (!isReported(call.at())
                && Arrays.stream(Term.Operator.values())
                        .noneMatch(known -> known.name().equals(name))) {
            context.report(CheckAborted.unsupported(call.at(), "The SQL function " + name));
        }
    }

    private boolean isReported(Position at) {
        return context.compilation().hasProblemAt(context.part(), at);
    }
}
