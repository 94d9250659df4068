package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.SqlCondition;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.parse.SqlClauseParser;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the dynamic clauses of a SELECT say in one execution. */
public record ClauseTexts(Function<Expression, String> texts, SqlClauseParser parser) {

    Optional<SqlCondition> condition(SqlCondition.Dynamic clause) {
        return parser.condition(texts.apply(clause.text()));
    }

    Optional<SqlQuery.From> source(SqlQuery.DynamicSource clause) {
        return parser.source(texts.apply(clause.text()));
    }

    /** The query with its columns, GROUP BY and ORDER BY spelled out. No columns stand for all. */
    public SqlQuery withLists(SqlQuery query) {
        SqlClauseParser.Columns all = new SqlClauseParser.Columns(
                false, List.of(new SqlQuery.Item(new SqlExpression.AllColumns(query.at(), null), null)));
        SqlClauseParser.Columns columns = textIn(query.items(), SqlQuery.Item::value)
                .map(text -> parser.columns(text).orElse(all))
                .orElse(new SqlClauseParser.Columns(false, query.items()));
        SqlClauseParser.Order order = textIn(query.orderBy(), SqlQuery.Ordering::value)
                .map(text -> parser.order(text).orElse(new SqlClauseParser.Order(false, List.of())))
                .orElse(new SqlClauseParser.Order(query.orderByPrimaryKey(), query.orderBy()));
        return new SqlQuery(
                query.at(),
                query.single(),
                query.distinct() || columns.distinct(),
                columns.items(),
                query.from(),
                query.forAllEntries(),
                query.where(),
                textIn(query.groupBy(), Function.identity())
                        .map(text -> parser.groups(text).orElse(List.of()))
                        .orElse(query.groupBy()),
                query.having(),
                order.orderings(),
                order.byPrimaryKey(),
                query.upTo(),
                query.offset());
    }

    private <T> Optional<String> textIn(List<T> list, Function<T, SqlExpression> value) {
        return list.size() == 1 && value.apply(list.getFirst()) instanceof SqlExpression.Dynamic clause
                ? Optional.of(texts.apply(clause.text()))
                : Optional.empty();
    }
}
