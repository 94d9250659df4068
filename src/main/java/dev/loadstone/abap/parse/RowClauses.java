package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Grouping;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.RowRange;
import dev.loadstone.abap.ast.RowSearch;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.parse.AbapParser.GroupComponentContext;
import dev.loadstone.abap.parse.AbapParser.GroupingContext;
import dev.loadstone.abap.parse.AbapParser.IndexSearchContext;
import dev.loadstone.abap.parse.AbapParser.KeySearchContext;
import dev.loadstone.abap.parse.AbapParser.RangeAdditionContext;
import dev.loadstone.abap.parse.AbapParser.RowSearchContext;
import dev.loadstone.abap.parse.AbapParser.RowTargetContext;
import dev.loadstone.abap.parse.AbapParser.RowValueSearchContext;
import dev.loadstone.abap.parse.AbapParser.UsingKeyContext;
import dev.loadstone.abap.parse.AbapParser.WorkAreaSearchContext;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that say which rows of a table are meant, and where a row goes. */
final class RowClauses {

    private RowClauses() {}

    static RowSearch search(@Nullable RowSearchContext any, @Nullable Identifier key, boolean binary) {
        if (any instanceof IndexSearchContext tree) {
            return new RowSearch.ByIndex(ExpressionBuilder.of(tree.expression()), key);
        } else if (any instanceof KeySearchContext tree) {
            List<Binding> columns = ExpressionBuilder.bindings(tree.binding());
            Identifier named = tree.word() != null ? name(tree.word()) : key;
            return tree.table != null
                    ? new RowSearch.ByTableKey(columns, named)
                    : new RowSearch.ByFreeKey(columns, named, binary);
        } else if (any instanceof RowValueSearchContext tree) {
            return tree.whole == null
                    ? new RowSearch.ByPrefix(ExpressionBuilder.of(tree.operand()), binary)
                    : new RowSearch.ByFreeKey(
                            List.of(new Binding(
                                    new Identifier(at(tree), "TABLE_LINE"), ExpressionBuilder.of(tree.operand()))),
                            key,
                            binary);
        }
        return new RowSearch.ByWorkArea(
                any instanceof WorkAreaSearchContext tree ? ExpressionBuilder.of(tree.expression()) : null,
                key,
                binary);
    }

    static @Nullable Identifier key(@Nullable UsingKeyContext tree) {
        return tree == null ? null : name(tree.word());
    }

    static RowRange range(List<RangeAdditionContext> additions) {
        return new RowRange(
                optional(
                        once(additions, addition -> addition.usingKey() != null),
                        addition -> name(addition.usingKey().word())),
                bound(additions, "FROM"),
                bound(additions, "TO"),
                bound(additions, "STEP"),
                optional(
                        once(additions, addition -> addition.condition() != null),
                        addition -> DynamicBuilder.where(addition.condition())));
    }

    private static @Nullable Expression bound(List<RangeAdditionContext> additions, String keyword) {
        return optional(
                once(additions, addition -> is(addition.keyword, keyword)),
                addition -> ExpressionBuilder.of(addition.expression()));
    }

    static Grouping grouping(GroupingContext tree) {
        List<GroupComponentContext> components = tree.groupComponent();
        return new Grouping(
                optional(tree.expression(), ExpressionBuilder::of),
                ExpressionBuilder.bindings(components.stream()
                        .map(GroupComponentContext::binding)
                        .filter(Objects::nonNull)
                        .toList()),
                optional(
                        once(components, component -> is(component.count, "SIZE")),
                        component -> name(component.word())),
                optional(
                        once(components, component -> is(component.count, "INDEX")),
                        component -> name(component.word())),
                tree.order == null ? Grouping.Order.AS_FOUND : Grouping.Order.valueOf(tree.order.getText()));
    }

    static @Nullable RowTarget result(@Nullable RowTargetContext tree) {
        if (tree != null && (is(tree.keyword, "INTO") || is(tree.keyword, "TRANSPORTING"))) {
            throw ParseAborted.syntax(
                    tree, "Expected ASSIGNING, REFERENCE INTO or a period, but found " + tree.keyword.getText() + ".");
        }
        return target(tree);
    }

    static @Nullable RowTarget target(@Nullable RowTargetContext tree) {
        return tree == null
                ? null
                : switch (tree.keyword.getText()) {
                    case "INTO" -> new RowTarget.Into(ExpressionBuilder.of(tree.target()));
                    case "ASSIGNING" -> new RowTarget.Assigning(ExpressionBuilder.of(tree.target()));
                    case "REFERENCE" -> new RowTarget.ReferenceInto(ExpressionBuilder.of(tree.target()));
                    default -> new RowTarget.Nowhere();
                };
    }
}
