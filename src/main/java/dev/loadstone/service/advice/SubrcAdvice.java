package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.RowTarget;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds reads that go on as if they had found a row. A failed read leaves its target as it was. */
final class SubrcAdvice {
    private static final int STATEMENTS_AROUND = 2;

    private SubrcAdvice() {}

    static Stream<Advice> find(List<StatementSite> sites) {
        return sites.stream()
                .flatMap(site -> targetOf(site.statement())
                        .filter(target -> !isChecked(site, target))
                        .map(target -> site.advise(
                                AdviceCode.UNCHECKED_SUBRC,
                                "sy-subrc is not checked after this read. If it finds nothing, " + target
                                        + " keeps what it had, perhaps from the row before.",
                                "Use " + target + " only under IF sy-subrc = 0."))
                        .stream());
    }

    private static Optional<String> targetOf(Statement statement) {
        if (statement instanceof TableStatement.Read read) {
            if (read.target() instanceof RowTarget.Assigning assigning) {
                return Optional.of(
                        assigning.fieldSymbol() instanceof Expression.InlineFieldSymbol inline
                                ? inline.name()
                                : StatementSite.nameOf(assigning.fieldSymbol()));
            }
            if (read.target() instanceof RowTarget.Into into) {
                return Optional.of(StatementSite.nameOf(into.target()));
            }
            return read.target() == null ? Optional.of(StatementSite.nameOf(read.table())) : Optional.empty();
        }
        if (statement instanceof SelectStatement select && select.query().single() && select.into() != null) {
            // RESULT and the fields of the row at work start anew for each row.
            Expression first = select.into().targets().get(0);
            return Optional.of(StatementSite.nameOf(first instanceof Expression.Substring part ? part.base() : first))
                    .filter(target -> !target.equals("RESULT") && !target.startsWith("<") && !target.contains("->"));
        }
        return Optional.empty();
    }

    private static boolean isChecked(StatementSite site, String target) {
        List<Statement> before = site.before();
        boolean reset = before.subList(Math.max(0, before.size() - STATEMENTS_AROUND), before.size()).stream()
                .anyMatch(
                        earlier -> (earlier instanceof DataStatement.Clear || earlier instanceof DataStatement.Unassign)
                                && StatementSite.mentions(earlier, target.split("-", -1)[0]));
        return reset
                || site.after().stream()
                        .limit(STATEMENTS_AROUND)
                        .anyMatch(later -> StatementSite.mentions(later, "SY-SUBRC"));
    }
}
