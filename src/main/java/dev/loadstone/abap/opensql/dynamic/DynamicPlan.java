package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.opensql.CheckedQuery;
import dev.loadstone.abap.opensql.HostArgument;
import dev.loadstone.abap.opensql.QueryChecker;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.select.SqlValues;
import dev.loadstone.abap.runtime.select.StarColumns;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowClasses;
import dev.loadstone.model.value.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A SELECT with the texts of its dynamic clauses in place, checked as a static one is. For one thread. */
final class DynamicPlan {
    private final CheckedQuery checked;
    private final List<RunningHosts.Operand> operands;
    private final List<Term.Constant> literals = new ArrayList<>();
    private final Row parameters;
    private final StatementReader reader;
    private final Structure columns;
    private final @Nullable StarColumns star;

    DynamicPlan(DynamicSite site, RunningHosts hosts, DynamicSelect memory) {
        checked = QueryChecker.check(site.query(), site.wanted(), hosts);
        operands = checked.arguments().stream().map(hosts::operand).toList();
        if (site.query().forAllEntries() != null && operands.stream().noneMatch(RunningHosts.Operand::perEntry)) {
            throw new AbapException(
                    StandardExceptions.SQL_SEMANTICS,
                    "WHERE must compare a column with a component of the table after FOR ALL ENTRIES");
        }
        SelectQuery query = checked.query().where(withParameters(checked.query().where()));
        List<Storage> forms = Stream.concat(
                        checked.arguments().stream().map(HostArgument::form),
                        literals.stream().map(literal -> literal.type().storage()))
                .toList();
        parameters = RowClasses.instantiate(forms);
        IntStream.range(0, operands.size())
                .filter(slot -> forms.get(slot) != Storage.OBJECT)
                .forEach(slot -> parameters.set(
                        slot, checked.arguments().get(slot).type().initialValue()));
        IntStream.range(0, literals.size())
                .forEach(index -> parameters.set(
                        operands.size() + index, literals.get(index).value()));
        reader = memory.reader(new ReadStatement(site.where(), site.line(), query, forms));
        columns = new Structure(IntStream.range(0, query.columns().size())
                .mapToObj(column -> new Structure.Component(
                        checked.names().get(column),
                        Scalar.of(query.columns().get(column).type()),
                        true))
                .toList());
        List<SqlQuery.Item> items = hosts.clauses().withLists(site.query()).items();
        star = !items.isEmpty() && items.getFirst().value() instanceof SqlExpression.AllColumns
                ? new StarColumns(
                        columns,
                        query.from().tables().stream()
                                .anyMatch(table -> table.table().view() != BwTable.View.ROWS))
                : null;
    }

    /** Code often writes each row's key into the text. As parameters, all keys share one reader and its buffer. */
    private Criterion withParameters(Criterion where) {
        return new Criterion.All(where.conjuncts().stream()
                .map(conjunct -> conjunct instanceof Criterion.Comparison comparison
                                && comparison.right() instanceof Term.Constant literal
                        ? new Criterion.Comparison(comparison.left(), comparison.relation(), parameterFor(literal))
                        : conjunct)
                .toList());
    }

    private Term parameterFor(Term.Constant literal) {
        literals.add(literal);
        return new Term.Parameter(operands.size() + literals.size() - 1, literal.type());
    }

    boolean onlyCounts() {
        return checked.onlyCounts();
    }

    Structure columns() {
        return columns;
    }

    /** Null unless it is a {@code SELECT *}. */
    @Nullable
    StarColumns star() {
        return star;
    }

    List<Row> read(Map<Integer, Cell> given, @Nullable Table entries) {
        set(false, given, Cell.NONE);
        if (entries == null) {
            return reader.rows(parameters);
        }
        List<Row> perEntry = new ArrayList<>();
        for (Row entry : entries.rows()) {
            set(true, given, entries.cellOf(entry));
            perEntry.add(parameters.copy());
        }
        return reader.rowsForAll(parameters, perEntry);
    }

    private void set(boolean perEntry, Map<Integer, Cell> given, Cell entry) {
        for (int slot = 0; slot < operands.size(); slot++) {
            if (operands.get(slot).perEntry() == perEntry) {
                parameters.set(slot, converted(operands.get(slot).data().apply(given, entry), slot));
            }
        }
    }

    private Object converted(Cell data, int slot) {
        HostArgument argument = checked.arguments().get(slot);
        return switch (argument.use()) {
            case VALUE -> SqlValues.convert(data.get(), data.type(), argument.type());
            case COUNT -> SqlValues.count((Integer) data.as(Scalar.INT));
            case RANGES -> SqlValues.ranges((Table) data.get(), argument.type(), List.of());
            case ROWS -> SqlValues.rows((Table) data.get());
        };
    }
}
