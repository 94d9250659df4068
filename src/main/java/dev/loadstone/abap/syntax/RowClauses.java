package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.is;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.once;
import static dev.loadstone.abap.syntax.Trees.optional;

import dev.loadstone.abap.syntax.AbapParser.GroupComponentContext;
import dev.loadstone.abap.syntax.AbapParser.GroupingContext;
import dev.loadstone.abap.syntax.AbapParser.IndexSearchContext;
import dev.loadstone.abap.syntax.AbapParser.KeySearchContext;
import dev.loadstone.abap.syntax.AbapParser.RangeAdditionContext;
import dev.loadstone.abap.syntax.AbapParser.RowSearchContext;
import dev.loadstone.abap.syntax.AbapParser.RowTargetContext;
import dev.loadstone.abap.syntax.AbapParser.RowValueSearchContext;
import dev.loadstone.abap.syntax.AbapParser.UsingKeyContext;
import dev.loadstone.abap.syntax.AbapParser.WorkAreaSearchContext;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that say which rows of a table are meant, and where a row goes. */
final class RowClauses {

    private RowClauses() {}

    static RowSearch search(@Nullable RowSearchContext any, @Nullable Identifier key, boolean binary) {
        if (any instanceof IndexSearchContext tree) {
            return new RowSearch.ByIndex(Expressions.of(tree.expression()), key);
        } else if (any instanceof KeySearchContext tree) {
            List<Binding> columns = Expressions.bindings(tree.binding());
            Identifier named = tree.word() != null ? name(tree.word()) : key;
            return tree.table != null
                    ? new RowSearch.ByTableKey(columns, named)
                    : new RowSearch.ByFreeKey(columns, named, binary);
        } else if (any instanceof RowValueSearchContext tree) {
            return tree.whole == null
                    ? new RowSearch.ByPrefix(Expressions.of(tree.operand()), binary)
                    : new RowSearch.ByFreeKey(
                            List.of(new Binding(
                                    new Identifier(at(tree), "TABLE_LINE"), Expressions.of(tree.operand()))),
                            key,
                            binary);
        }
        return new RowSearch.ByWorkArea(
                any instanceof WorkAreaSearchContext tree ? Expressions.of(tree.expression()) : null, key, binary);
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
                        addition -> Conditions.of(addition.condition())));
    }

    private static @Nullable Expression bound(List<RangeAdditionContext> additions, String keyword) {
        return optional(
                once(additions, addition -> is(addition.keyword, keyword)),
                addition -> Expressions.of(addition.expression()));
    }

    static Grouping grouping(GroupingContext tree) {
        List<GroupComponentContext> components = tree.groupComponent();
        return new Grouping(
                optional(tree.expression(), Expressions::of),
                Expressions.bindings(components.stream()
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
            throw Rejection.syntax(
                    tree, "Expected ASSIGNING, REFERENCE INTO or a period, but found " + tree.keyword.getText() + ".");
        }
        return target(tree);
    }

    static @Nullable RowTarget target(@Nullable RowTargetContext tree) {
        return tree == null
                ? null
                : switch (tree.keyword.getText()) {
                    case "INTO" -> new RowTarget.Into(Expressions.of(tree.target()));
                    case "ASSIGNING" -> new RowTarget.Assigning(Expressions.of(tree.target()));
                    case "REFERENCE" -> new RowTarget.ReferenceInto(Expressions.of(tree.target()));
                    default -> new RowTarget.Nowhere();
                };
    }
}
