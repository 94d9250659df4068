package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds start routines and exits that drop rows by fixed values, which a DTP's filter does before they are read. */
final class FilterAdvice {
    private static final Set<String> PACKAGES = Set.of("SOURCE_PACKAGE", "DATA_PACKAGE", "C_T_DATA");

    private FilterAdvice() {}

    /** The fields are those that a filter can see. */
    static Stream<Advice> find(List<StatementSite> sites, List<Field> fields) {
        return sites.stream()
                .filter(site -> site.where().equals(RoutineKind.START.where())
                        || site.where().equals(Place.EXIT))
                .flatMap(site -> droppingCondition(site).flatMap(condition -> filteredField(condition, fields)).stream()
                        .map(field -> site.advise(
                                AdviceCode.FILTER_EARLIER,
                                "Rows are extracted only to be deleted here by fixed values of " + field + ".",
                                "Put a filter on " + field + " into the DTP.")));
    }

    private static Optional<Condition> droppingCondition(StatementSite site) {
        List<Statement> around = site.enclosing();
        if (site.statement() instanceof TableStatement.DeleteRange delete
                && around.isEmpty()
                && PACKAGES.contains(StatementSite.nameOf(delete.table()))) {
            return Optional.ofNullable(delete.range().where());
        }
        if (!(site.statement() instanceof TableStatement.DeleteAt delete)
                || !PACKAGES.contains(StatementSite.nameOf(delete.table()))
                || around.isEmpty()
                || !(around.get(0) instanceof TableStatement.Loop loop)) {
            return Optional.empty();
        }
        if (around.size() == 1) {
            return Optional.ofNullable(loop.range().where());
        }
        boolean testsTheRowAsRead = around.size() == 2 && loop.body().get(0).equals(around.get(1));
        return testsTheRowAsRead
                        && around.get(1) instanceof FlowStatement.If test
                        && test.branches().size() == 1
                ? Optional.of(test.branches().get(0).condition())
                : Optional.empty();
    }

    /** A filter joins its fields by AND, so it can replace tests of one field, or tests of several joined by OR. */
    private static Optional<String> filteredField(Condition condition, List<Field> fields) {
        if (condition instanceof Condition.Or either) {
            return filteredField(either.left(), fields)
                    .flatMap(left -> filteredField(either.right(), fields)
                            .map(right -> left.equals(right) ? left : left + " and " + right));
        }
        List<Expression> operands = Stream.of(
                        SyntaxTrees.all(condition, Condition.Comparison.class).stream()
                                .flatMap(test -> Stream.of(test.left(), test.right())),
                        SyntaxTrees.all(condition, Condition.Between.class).stream()
                                .flatMap(test -> Stream.of(test.value(), test.low(), test.high())),
                        SyntaxTrees.all(condition, Condition.InRanges.class).stream()
                                .flatMap(test -> Stream.of(test.value(), test.ranges())),
                        SyntaxTrees.all(condition, Condition.Is.class).stream().map(Condition.Is::value))
                .flatMap(each -> each)
                .toList();
        List<Name> tested = operands.stream()
                .filter(operand -> !StatementSite.isLiteral(operand))
                .map(operand -> Name.of(StatementSite.nameOf(operand).replaceFirst(".*-", "")))
                .distinct()
                .toList();
        return tested.size() == 1
                ? Field.find(fields, tested.get(0)).map(field -> field.name().toString())
                : Optional.empty();
    }
}
