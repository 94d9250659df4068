package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.problem.Place;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT with dynamic clauses, as its generated code names it. All workers share it.
 *
 * @param clauses the expressions in its parentheses, in the order in which the code hands over their texts
 * @param variables the names that the statement can see, whether or not they are offered
 * @param wanted passes the columns that its target takes
 * @param resultType null if the columns are known only when it runs
 */
public record DynamicSite(
        Place where,
        int line,
        SqlQuery query,
        List<Expression> clauses,
        List<Offer> offers,
        Set<String> variables,
        NamedTables tables,
        Predicate<String> wanted,
        boolean intoTable,
        @Nullable TableType resultType) {

    public DynamicSelect open(Run run) {
        return new DynamicSelect(this, run.host().data());
    }
}
