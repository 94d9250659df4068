package dev.loadstone.data.source.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.Loads;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StoreExtractionTest {
    private final Loads loads = new Loads();
    private long requests = 1000;

    @BeforeEach
    void defineTheStores() {
        loads.define("""
                {kind: store, name: DSO, type: standard, key: [K], fields: {K: char(2), V: int}}
                ---
                {kind: store, name: RAW, type: write-optimized, fields: {K: char(4), V: 'dec(5,1)'}}
                ---
                {kind: store, name: CUBE, type: cube, key: [K], fields: {K: char(2), V: int}}
                ---
                {kind: store, name: MASTER, type: master, key: [K], fields: {K: char(2), V: int}}
                ---
                {kind: store, name: BOTH, type: union, of: [DSO, CUBE]}
                ---
                {kind: transformation, name: T, source: BOTH, target: RAW}
                ---
                {kind: dtp, name: LOAD, transformation: T}""");
    }

    @AfterEach
    void dropTheDatabase() {
        loads.close();
    }

    /** Publishes rows written as "K V" or "K V RECORDMODE". */
    private Publication publish(String name, String... rows) {
        StoreDefinition store = loads.model().store(Name.of(name));
        RowType type = RowType.ofPackage(store.inboundFields());
        List<Row> parsed = Arrays.stream(rows)
                .map(row -> (row + " ").split(" ", -1))
                .map(cells -> type.parse(Map.of("K", cells[0], "V", cells[1], "RECORDMODE", cells[2])))
                .toList();
        StoreWrite write = loads.database().inTransaction(c -> StoreWrite.begin(c, store, ++requests));
        loads.database()
                .inTransaction(c -> write.append(
                        c, 1, parsed, LongStream.range(0, rows.length).toArray(), index -> null));
        return loads.database()
                .inTransaction(c -> write.publish(
                        c,
                        Collections.nCopies(store.inboundFields().size(), FieldUpdate.OVERWRITE),
                        null,
                        TakeBackTerms.NONE));
    }

    @Test
    void aStandardStoreGivesItsActiveRowsOnceAndThenItsChangeLog() {
        publish("DSO", "B 1", "A 2", "C 3");
        Publication second = publish("DSO", "B 5");
        Loads.Result first = loads.delta("DSO");
        assertThat(first.packages()).containsExactly(List.of("A 2 ", "B 5 "), List.of("C 3 "));
        publish("DSO", "A 7", "C 0 D");
        publish("DSO", "D 1");
        assertThatThrownBy(() -> loads.run(loads.request("DSO", Scope.RELOAD, 9, Map.of())))
                .isInstanceOf(Conflict.class);
        Loads.Result next = loads.delta("DSO");
        assertThat(next.rows()).containsExactly("A -2 X", "A 7 ", "C -3 R", "D 1 N");
        assertThat(loads.delta("DSO").rows()).isEmpty();

        assertThat(loads.buildingOn(first)).containsExactly(next.request());
        assertThat(loads.database()
                        .<List<DeltaLedger.Taker>>inTransaction(
                                c -> DeltaLedger.takers(c, Name.of("DSO"), second.number())))
                .containsExactly(new DeltaLedger.Taker(Loads.DTP, first.request()));
        loads.rollBack(next);
        assertThat(loads.delta("DSO").rows()).isEqualTo(next.rows());
    }

    @Test
    void aPublicationAfterTheSnapshotIsLeftForTheNextDelta() {
        publish("RAW", "B 1", "A 2", "B 3");
        Loads.Result first = loads.run(loads.request("RAW", Scope.DELTA, 2, Map.of()), () -> publish("RAW", "C 4"));
        assertThat(first.rows()).containsExactly("B 1.0", "A 2.0", "B 3.0");
        assertThat(loads.run(loads.request("RAW", Scope.RELOAD, 9, Map.of())).rows())
                .isEqualTo(first.rows());
        assertThat(loads.delta("RAW").rows()).containsExactly("C 4.0");
    }

    @Test
    void aCubeIsSummedByKeyWithinEachRequestOfADeltaAndOverallInAFullRead() {
        publish("CUBE", "A 1", "B 2", "A 3");
        publish("CUBE", "A 10");
        assertThat(loads.delta("CUBE").rows()).containsExactly("A 4", "B 2", "A 10");
        assertThat(loads.full("CUBE", 1).rows()).containsExactly("A 14", "B 2");
    }

    @Test
    void masterDataIsAlwaysReadInFull() {
        publish("MASTER", "B 1", "A 2");
        loads.delta("MASTER");
        assertThat(loads.delta("MASTER").packages()).containsExactly(List.of("A 2", "B 1"));
    }

    @Test
    void aUnionHasADeltaPerMember() {
        publish("DSO", "A 1");
        publish("CUBE", "B 2");
        assertThat(loads.delta("BOTH").rows()).containsExactly("A 1 DSO ", "B 2 CUBE ");
        publish("DSO", "A 5");
        assertThat(loads.delta("BOTH").rows()).containsExactly("A -1 DSO X", "A 5 DSO ");
    }

    @Test
    void aUnionWidensItsMembersFieldsBeforeItFilters() {
        loads.define("{kind: store, name: WIDE, type: union, of: [CUBE, MASTER]}\n---\n"
                + "{kind: store, name: MASTER, type: master, key: [K], fields: {K: char(4), V: int}}");
        publish("CUBE", "A 1");
        publish("MASTER", "LONG 2", "A 3");
        assertThat(loads.run(loads.request("WIDE", Scope.FULL, 9, Loads.only("K", "LONG")))
                        .rows())
                .containsExactly("LONG 2 MASTER");
        assertThat(loads.run(loads.request("WIDE", Scope.FULL, 9, Loads.only("INFOPROV", "CUBE")))
                        .rows())
                .containsExactly("A 1 CUBE");
    }

    @Test
    void everyKindOfStoreIsFilteredAndSampled() {
        for (String store : List.of("DSO", "RAW", "CUBE", "MASTER")) {
            publish(store, "A 1", "B 2", "C 3");
            Loads.Result result = loads.run(loads.request(store, Scope.DELTA, 2, Loads.only("V", "2")));
            assertThat(result.rows()).singleElement().asString().startsWith("B 2");
            assertThat(result.beforeFilter()).hasValue(3);
            ExtractedRows sample =
                    loads.database().inTransaction(c -> loads.extractor().sample(c, loads.model(), Name.of(store), 2));
            assertThat(sample.rows()).hasSize(2);
        }
    }
}
