package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.RowSearch;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.check.SyntaxTrees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Advice on how routines search their internal tables. */
final class TableAdvice {
    private static final String INDEXED =
            " With buffering on, Loadstone adds a hash index while the table is unchanged.";

    private final List<StatementSite> sites;
    private final DeclaredTables tables;

    TableAdvice(List<StatementSite> sites) {
        this.sites = sites;
        tables = new DeclaredTables(sites);
    }

    List<Advice> find() {
        List<Advice> found = new ArrayList<>();
        for (StatementSite site : sites) {
            if (site.statement() instanceof TableStatement.Read read && isUnsortedBinarySearch(site, read)) {
                found.add(site.advise(
                        AdviceCode.BINARY_SEARCH_UNSORTED,
                        StatementSite.nameOf(read.table())
                                + " is read with BINARY SEARCH, but is not sorted by that key before. The read can miss rows that are there.",
                        "SORT it in ascending order by the key's fields, or make it a SORTED or HASHED table."));
            }
            if (site.isRepeated()) {
                nestedLoop(site).ifPresent(found::add);
                linearlyRead(site)
                        .distinct()
                        .forEach(table -> found.add(site.advise(
                                AdviceCode.LINEAR_READ,
                                table + " is a standard table that is searched from its start for each row." + INDEXED,
                                "Make it a HASHED table with this key, or sort it once and add BINARY SEARCH.")));
            }
        }
        return found;
    }

    private Optional<Advice> nestedLoop(StatementSite site) {
        if (!(site.statement() instanceof TableStatement.Loop loop)
                || loop.range().from() != null
                || loop.range().key() != null
                || !tables.isSearchedLinearly(loop.table())) {
            return Optional.empty();
        }
        return Optional.of(site.advise(
                AdviceCode.NESTED_LOOP,
                "The loop over " + StatementSite.nameOf(loop.table()) + " passes the whole table for each outer row."
                        + (loop.range().where() == null ? "" : INDEXED),
                "Make it a SORTED table and give its key in WHERE, or use a parallel cursor."));
    }

    private Stream<String> linearlyRead(StatementSite site) {
        Stream<Expression> read =
                site.statement() instanceof TableStatement.Read statement && isLinear(statement.search())
                        ? Stream.of(statement.table())
                        : Stream.of();
        Stream<Expression> inExpressions = SyntaxTrees.inHead(site.statement(), Expression.TableLine.class).stream()
                .filter(line -> isLinear(line.search()))
                .map(Expression.TableLine::table);
        return Stream.concat(read, inExpressions)
                .filter(tables::isSearchedLinearly)
                .map(StatementSite::nameOf);
    }

    private static boolean isLinear(RowSearch search) {
        return (search instanceof RowSearch.ByFreeKey free && !free.binarySearch() && free.key() == null)
                || (search instanceof RowSearch.ByTableKey primary && primary.key() == null);
    }

    private boolean isUnsortedBinarySearch(StatementSite site, TableStatement.Read read) {
        if (!(read.search() instanceof RowSearch.ByFreeKey search)
                || !search.binarySearch()
                || !tables.isSearchedLinearly(read.table())) {
            return false;
        }
        List<String> key =
                search.columns().stream().map(column -> column.name().text()).toList();
        return sites.stream()
                .filter(other -> site.isRepeated() || !site.precedes(other))
                .noneMatch(other -> orders(other.statement(), StatementSite.nameOf(read.table()), key));
    }

    private static boolean orders(Statement statement, String table, List<String> key) {
        return switch (statement) {
            case TableStatement onTable -> sorts(onTable, table, key);
            case SelectStatement select ->
                select.into() != null
                        && StatementSite.mentions(select.into(), table)
                        && (select.query().orderByPrimaryKey()
                                || !select.query().orderBy().isEmpty());
            case Declaration ignored -> false;
            case DataStatement ignored -> false;
            case FlowStatement ignored -> false;
            case TextStatement ignored -> false;
            case CallStatement ignored -> false;
            case Procedure ignored -> false;
            case Statement.Faulty ignored -> false;
        };
    }

    private static boolean sorts(TableStatement statement, String table, List<String> key) {
        if (statement instanceof TableStatement.Sort sort
                && StatementSite.nameOf(sort.table()).equals(table)) {
            List<String> ascending = sort.columns().stream()
                    .takeWhile(column -> !column.descending())
                    .map(column -> column.column().column().text())
                    .toList();
            return sort.columns().isEmpty() ? !sort.descending() : Collections.indexOfSubList(ascending, key) == 0;
        }

        // Inserting where a failed binary search ended keeps a table sorted.
        return statement instanceof TableStatement.InsertAt insert
                && StatementSite.nameOf(insert.table()).equals(table);
    }
}
