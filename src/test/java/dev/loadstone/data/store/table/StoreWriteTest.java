package dev.loadstone.data.store.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.store.Warehouse;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreWriteTest {
    private final Warehouse warehouse = new Warehouse();
    private final long request = Warehouse.nextRequest();

    private StoreWrite begin(String type) {
        warehouse.define("type: " + type + ", key: [K], fields: {K: int, V: int}");
        return warehouse.begin(request);
    }

    @ParameterizedTest
    @ValueSource(strings = {"write-optimized", "cube", "standard", "master"})
    void rowsAreUnseenUntilPublishedAndAPackageIsTakenOnce(String type) {
        StoreWrite write = begin(type);
        assertThat(warehouse.append(write, 2, "2|20")).isTrue();
        assertThat(warehouse.append(write, 1, "1|10")).isTrue();
        assertThat(warehouse.append(write, 1, "1|10")).isFalse();
        assertThat(warehouse.rows()).isEmpty();
        assertThat(warehouse.query("SELECT k FROM bw.$s")).isEmpty();

        assertThat(warehouse.publish(write).changes()).isEqualTo(new PublishedChanges(2, 0, 0, 0));
        assertThat(warehouse.rows()).containsExactly("1|10", "2|20");
        assertThat(warehouse.query("SELECT sum(v) FROM bw.$s")).containsExactly("30");
        assertThatThrownBy(() -> warehouse.append(write, 3, "3|30")).isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> warehouse.publish(write)).isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> warehouse.begin(request)).hasMessageContaining("already published");
    }

    @ParameterizedTest
    @ValueSource(strings = {"write-optimized", "standard"})
    void aWriterOfADiscardedAttemptCannotAddToTheNextOne(String type) {
        StoreWrite first = begin(type);
        warehouse.append(first, 1, "1|10");
        Warehouse.run(connection -> StoreWrite.discard(connection, request));
        StoreWrite second = warehouse.begin(request);

        assertThatThrownBy(() -> warehouse.append(first, 2, "2|20")).isInstanceOf(Conflict.class);
        warehouse.append(second, 1, "3|30");
        warehouse.publish(second);
        Warehouse.run(connection -> StoreWrite.discard(connection, request));
        assertThat(warehouse.rows()).containsExactly("3|30");
    }

    @Test
    void aDiscardWaitsForAPackageUnderWayAndRemovesItToo() throws Exception {
        StoreWrite write = begin("write-optimized");
        try (Connection worker = Warehouse.transaction()) {
            write.append(worker, 1, Warehouse.parse(warehouse.store(), List.of("1|10")), new long[] {1}, index -> null);
            commitOnceItBlocks(worker, connection -> StoreWrite.discard(connection, request));
        }
        assertThat(Warehouse.DATABASE.texts(
                        "SELECT k FROM " + StoreTables.rowsOf(warehouse.store().name())))
                .isEmpty();
    }

    @Test
    void twoRequestsThatPublishAtOnceBothCount() throws Exception {
        StoreWrite first = begin("standard");
        StoreWrite second = warehouse.begin(Warehouse.nextRequest());
        warehouse.append(first, 1, "1|10|A");
        warehouse.append(second, 1, "1|5|A");
        try (Connection publisher = Warehouse.transaction()) {
            first.publish(publisher, Warehouse.overwriteAll(warehouse.store()), null, TakeBackTerms.NONE);
            commitOnceItBlocks(
                    publisher,
                    connection -> second.publish(
                            connection, Warehouse.overwriteAll(warehouse.store()), null, TakeBackTerms.NONE));
        }
        assertThat(warehouse.changeLog()).containsExactly("1|10|N", "1|-10|X", "1|15|");
    }

    private static void commitOnceItBlocks(Connection holder, Warehouse.Action waiting) throws Exception {
        CompletableFuture<Boolean> other =
                CompletableFuture.supplyAsync(() -> Warehouse.DATABASE.inTransaction(connection -> {
                    waiting.run(connection);
                    return true;
                }));
        String blocked =
                "SELECT count(*) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))";
        while (!other.isDone() && Jdbc.number(holder, blocked) == 0) {
            Thread.sleep(10);
        }
        holder.commit();
        other.get();
    }

    @Test
    void beginningAgainKeepsThePackagesThatAreWritten() {
        StoreWrite write = begin("standard");
        warehouse.append(write, 1, "1|10", "2|20");
        warehouse.append(write, 3);
        StoreWrite resumed = warehouse.begin(request);

        assertThat(Warehouse.call(resumed::writtenPackages)).isEqualTo(Map.of(1, 2, 3, 0));
        warehouse.append(resumed, 2, "1|11");
        warehouse.publish(resumed);
        assertThat(warehouse.rows()).containsExactly("1|11", "2|20");
    }

    @Test
    void anInboundTableThatWasEmptiedIsNotPublishedAndIsWrittenAnew() {
        StoreWrite write = begin("master");
        warehouse.append(write, 1, "1|10");
        long id = Warehouse.DATABASE.number("SELECT id FROM loadstone.store_write WHERE request = ?", request);
        Warehouse.DATABASE.execute("TRUNCATE " + StoreTables.inbound(id));

        assertThatThrownBy(() -> warehouse.publish(write))
                .isInstanceOf(Conflict.class)
                .hasMessageContaining("lost");
        assertThat(Warehouse.call(warehouse.begin(request)::writtenPackages)).isEmpty();
    }

    @Test
    void loadOrderIsPublishingOrderNotThatOfRequests() {
        StoreWrite earlier = begin("write-optimized");
        warehouse.append(earlier, 1, "1|1");
        warehouse.load("3|3", "2|2");
        warehouse.publish(earlier);
        assertThat(warehouse.rows()).containsExactly("3|3", "2|2", "1|1");
    }

    @Test
    void aChangeOfFieldsDropsWhatARedRequestWrote() {
        warehouse.append(begin("write-optimized"), 1, "1|10");
        warehouse.define("type: write-optimized, fields: {K: int, V: int, W: int}");
        StoreWrite resumed = warehouse.begin(request);

        assertThat(Warehouse.call(resumed::writtenPackages)).isEmpty();
        warehouse.append(resumed, 1, "1|10|5");
        warehouse.publish(resumed);
        assertThat(warehouse.rows()).containsExactly("1|10|5");
    }

    @Test
    void aCubeIsReadSummedAndRefusesASumThatDoesNotFit() {
        warehouse.define("type: cube, key: [K], fields: {K: char(2), V: 'dec(3,1)', N: int}");
        warehouse.load("A|60.0|1", "B|60.0|2000000000", "A|30.5|1");

        assertThatThrownBy(() -> warehouse.load("A|10.0|0"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("sum of V", "100.5", "dec(3,1)", "K 'A'");
        assertThatThrownBy(() -> warehouse.load("B|0|2000000000")).hasMessageContainingAll("sum of N", "4000000000");
        assertThat(warehouse.rows()).containsExactly("A|90.5|2", "B|60.0|2000000000");
    }

    @Test
    void aCubeWithoutCharacteristicsHasOneRowOnceItIsLoaded() {
        warehouse.define("type: cube, fields: {V: int}");
        assertThat(warehouse.rows()).isEmpty();
        warehouse.load("2000000000", "-5");
        assertThat(warehouse.rows()).containsExactly("1999999995");
        assertThatThrownBy(() -> warehouse.load("2000000000")).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"write-optimized", "cube", "standard", "master"})
    void fieldsMayBeNamedLikeSystemColumnsKeywordsAndOurOwnAliases(String type) {
        warehouse.define("type: " + type + ", key: [XMIN, REQUEST], fields: {XMIN: int, REQUEST: int, CTID: int, "
                + "SELECT: int, STORE: int, NUMBER: int, STORED: int, R: int, IMAGE: int, CHUNK: int, LOADED: int}");
        warehouse.load("1|2|3|4|5|6|7|8|9|10|11");
        warehouse.undo(warehouse.load("1|2|0|0|0|0|0|0|0|0|1"));

        assertThat(warehouse.rows()).containsExactly("1|2|3|4|5|6|7|8|9|10|11");
        assertThat(warehouse.query("SELECT xmin + ctid FROM bw.$s")).containsExactly("4");
    }

    @Test
    void theVersionOfAStoreAndItsUnionChangesWithItsRowsOnly() {
        warehouse.define("type: master, key: [K], fields: {K: int, V: int}");
        warehouse.define("$U", "type: union, of: [$S]");
        long union = warehouse.version("$U");
        Publication first = warehouse.load("1|1");
        assertThat(warehouse.version("$S")).isEqualTo(first.version());
        assertThat(warehouse.version("$U")).isGreaterThan(union);

        Publication same = warehouse.load("1|1");
        assertThat(warehouse.version("$S")).isEqualTo(first.version());
        warehouse.undo(same);
        warehouse.undo(first);
        assertThat(warehouse.version("$S")).isGreaterThan(first.version());
    }
}
