package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.each;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;

/** Reads the texts of a SELECT's dynamic clauses. A text of only blanks and comments gives nothing. */
public final class SqlClauseParser {
    private final Function<CodeProblem, RuntimeException> faults;

    public record Columns(boolean distinct, List<SqlQuery.Item> items) {}

    public record Order(boolean byPrimaryKey, List<SqlQuery.Ordering> orderings) {}

    /** What the function makes of a text's problem is thrown. */
    public SqlClauseParser(Function<CodeProblem, RuntimeException> faults) {
        this.faults = faults;
    }

    public Optional<Columns> columns(String text) {
        return parse(
                text,
                AbapParser::listText,
                tree -> new Columns(tree.selectList().distinct != null, SqlBuilder.items(tree.selectList())));
    }

    public Optional<SqlQuery.From> source(String text) {
        return parse(text, AbapParser::sourceText, tree -> SqlBuilder.source(tree.sqlSource()));
    }

    public Optional<SqlCondition> condition(String text) {
        return parse(text, AbapParser::conditionText, tree -> SqlConditionBuilder.of(tree.sqlCondition()));
    }

    public Optional<List<SqlExpression>> groups(String text) {
        return parse(text, AbapParser::groupsText, tree -> each(tree.sqlExpression(), SqlExpressionBuilder::of));
    }

    public Optional<Order> order(String text) {
        return parse(
                text,
                AbapParser::orderText,
                tree -> new Order(tree.primary != null, each(tree.sqlOrdering(), SqlBuilder::ordering)));
    }

    private <T extends ParserRuleContext, R> Optional<R> parse(
            String text, Function<AbapParser, T> rule, Function<T, R> build) {
        RunTimeText<R> parsed = RunTimeText.parse(text, rule, build);
        if (parsed.fault() != null) {
            throw faults.apply(parsed.fault());
        }
        return Optional.ofNullable(parsed.tree());
    }
}
