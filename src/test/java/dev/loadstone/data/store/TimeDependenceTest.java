package dev.loadstone.data.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.PublishedChanges;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimeDependenceTest {
    private final Warehouse warehouse = new Warehouse();

    @BeforeEach
    void defineEmployees() {
        warehouse.define(
                "type: master, key: [ID], time-dependent: [UNIT, PAY], fields: {ID: int, NAME: char(5), UNIT: char(1), PAY: int}");
    }

    @Test
    void aLaterRowSplitsAnIntervalAndGapsStay() {
        warehouse.load("1|Ann|A|1|20060101|20071231", "1|Ann|B|1|20060701|20061231", "1|Ann|C|1|20100101|");
        assertThat(warehouse.rows())
                .containsExactly(
                        "1|Ann|A|1|2006-01-01|2006-06-30",
                        "1|Ann|B|1|2006-07-01|2006-12-31",
                        "1|Ann|A|1|2007-01-01|2007-12-31",
                        "1|Ann|C|1|2010-01-01|9999-12-31");
    }

    @Test
    void anAttributeThatDoesNotDependOnTimeChangesInEveryInterval() {
        warehouse.load("1|Ann|A|1||");
        Publication second = warehouse.load("1|Anne|B|2|20200101|");
        assertThat(warehouse.rows()).containsExactly("1|Anne|A|1||2019-12-31", "1|Anne|B|2|2020-01-01|9999-12-31");

        warehouse.undo(second);
        assertThat(warehouse.rows()).containsExactly("1|Ann|A|1||9999-12-31");
    }

    @Test
    void aRowOverSeveralIntervalsKeepsTheValuesThatItDoesNotUpdate() {
        warehouse.load("1|Ann|A|1|20200101|20201231", "1|Ann|B|2|20210101|20211231", "1|Ann|C|2|20220101|20221231");
        warehouse.load("1|~|Z|~|20200101|20221231");
        assertThat(warehouse.rows())
                .containsExactly("1|Ann|Z|1|2020-01-01|2020-12-31", "1|Ann|Z|2|2021-01-01|2022-12-31");
    }

    @Test
    void loadingTheSameRowsAgainChangesNothing() {
        String[] rows = {"1|Ann|A|1|20060101|20071231", "1|Ann|B|1|20060701|20061231"};
        warehouse.load(rows);
        assertThat(warehouse.load(rows).changes()).isEqualTo(new PublishedChanges(0, 0, 0, 3));
    }

    @Test
    void manyRowsThatAreEachValidFromTheirDaySpanSeveralBatches() {
        String[] rows = IntStream.range(0, 12_000)
                .mapToObj(n ->
                        n % 3 + "|Ann|A|" + n + "|" + LocalDate.of(2000, 1, 1).plusDays(n / 3) + "|")
                .toArray(String[]::new);
        assertThat(warehouse.load(rows).changes().inserted()).isEqualTo(12_000);
        assertThat(warehouse.query("SELECT count(*) FROM bw.$s WHERE datefrom = dateto"))
                .containsExactly("11997");
    }

    @Test
    void aFilledStoreCanBecomeTimeDependentButKeepsWhatDiffersOverTime() {
        warehouse.define("$M", "type: master, key: [ID], fields: {ID: int, UNIT: char(1)}");
        warehouse.loadInto("$M", "1|A");
        warehouse.define("$M", "type: master, key: [ID], time-dependent: [UNIT], fields: {ID: int, UNIT: char(1)}");
        assertThat(warehouse.rows("$M")).containsExactly("1|A||9999-12-31");

        warehouse.load("1|Ann|A|1|20200101|", "1|Ann|B|1|20210101|");
        assertThat(
                        warehouse.refusalOf(
                                "type: master, key: [ID], time-dependent: [PAY], fields: {ID: int, NAME: char(5), UNIT: char(1), PAY: int}"))
                .containsExactly("UNIT must depend on time: it differs between the intervals of ID '1'");
    }
}
