package dev.loadstone.data.store.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.sql.CopyReader;
import dev.loadstone.data.sql.RowDecoder;
import dev.loadstone.data.sql.Sql;
import dev.loadstone.data.store.Warehouse;
import dev.loadstone.data.store.read.PublishedRows;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private final Warehouse warehouse = new Warehouse();

    private List<String> read(Connection connection, String rows) throws SQLException {
        List<Field> fields = warehouse.store().inboundFields();
        RowType type = RowType.of(fields);
        String query = "SELECT %s FROM %s r ORDER BY %s"
                .formatted(
                        Sql.columns(Field.names(fields)),
                        rows,
                        String.join(", ", new PublishedRows(warehouse.store()).order()));
        return Warehouse.lines(CopyReader.readAll(connection, query, new RowDecoder(type, fields)).stream()
                .map(type::format)
                .toList());
    }

    private List<List<String>> packages(List<Publication> publications, String condition, int size) {
        return Warehouse.call(connection -> {
            List<List<String>> packages = new ArrayList<>();
            for (PublishedRows.Range range :
                    new PublishedRows(warehouse.store()).ranges(connection, publications, condition, size)) {
                List<String> rows = read(connection, range.sql());
                assertThat(range.rows()).isEqualTo(rows.size());
                packages.add(rows);
            }
            return packages;
        });
    }

    @Test
    void rangesFollowSourceOrderAcrossPartitionsAndCountAfterTheFilter() {
        warehouse.define(
                "type: write-optimized, fields: {K: int}, partitions: {field: K, parts: {A: [{to: 3}], B: others}}");
        Publication first = warehouse.load(
                warehouse.store(),
                Warehouse.overwriteAll(warehouse.store()),
                null,
                List.of("9", "1", "8", "2", "7", "3"),
                2);
        warehouse.load("0");
        Publication third = warehouse.load("4");
        assertThat(packages(List.of(first, third), "k <> 8", 3))
                .containsExactly(List.of("9", "1", "2"), List.of("7", "3"), List.of("4"));
    }

    @Test
    void aBeforeImageStaysWithItsAfterImage() {
        warehouse.define("type: standard, key: [K], fields: {K: int, V: int}");
        warehouse.load("1|1", "2|2");
        Publication second = warehouse.load("2|20", "1|10");
        assertThat(packages(List.of(second), "TRUE", 1))
                .containsExactly(List.of("2|-2|X", "2|20|"), List.of("1|-1|X", "1|10|"));
    }

    @Test
    void aRangeReadsOnlyItsOwnPages() {
        warehouse.define("type: write-optimized, fields: {K: int}");
        Publication load = warehouse.load(
                IntStream.range(0, 5000).mapToObj(Integer::toString).toArray(String[]::new));
        PublishedRows.Range range = Warehouse.call(connection -> new PublishedRows(warehouse.store())
                .ranges(connection, List.of(load), "TRUE", 500)
                .get(3));
        assertThat(Warehouse.DATABASE
                        .texts("EXPLAIN SELECT k FROM " + range.sql() + " r")
                        .get(0))
                .contains("Tid Range Scan");
    }

    @Test
    void theRequestsOfACubeAreSummedOneByOne() {
        warehouse.define("type: cube, key: [K], fields: {K: int, V: int}");
        List<Publication> loads = List.of(warehouse.load("2|1", "1|1", "2|1"), warehouse.load("1|5"));
        assertThat(Warehouse.<List<String>>call(
                        connection -> read(connection, new PublishedRows(warehouse.store()).sql(loads))))
                .containsExactly("2|2", "1|1", "1|5");
    }

    @Test
    void aPageIsSelectedSortedAndCut() {
        warehouse.define("type: master, key: [K], fields: {K: char(1), V: int, W: int}");
        warehouse.load("b|1|1", "a|1|1", "B|1|1", "c|2|1", "d|3|0");
        StoreContent.Page page = new StoreContent.Page(
                Warehouse.where("W", "1"), List.of(new StoreContent.Sort(Name.of("V"), true)), 1, 2);

        assertThat(Warehouse.lines(
                        Warehouse.call(connection -> warehouse.content().rows(connection, page))))
                .containsExactly("B|1|1", "a|1|1");
        assertThat(Warehouse.<Long>call(connection -> warehouse.content().count(connection, page.selections())))
                .isEqualTo(4);
        assertThatThrownBy(() ->
                        Warehouse.run(connection -> warehouse.content().count(connection, Warehouse.where("V", "x"))))
                .isInstanceOf(Refusal.class)
                .hasMessage("V: 'x' is not a number");
    }

    @Test
    void aLargePublicationRenewsTheStatistics() {
        warehouse.define("type: master, key: [K], fields: {K: int}, partitions: {field: K, parts: {ALL: others}}");
        Publication load = warehouse.load(
                IntStream.range(0, 2000).mapToObj(Integer::toString).toArray(String[]::new));
        Warehouse.run(connection -> StoreMaintenance.afterPublishing(connection, warehouse.store(), load));
        assertThat(Warehouse.DATABASE.number(
                        "SELECT reltuples::int FROM pg_class WHERE oid = ?::regclass",
                        StoreTables.rowsOf(warehouse.store().name())))
                .isEqualTo(2000);
    }
}
