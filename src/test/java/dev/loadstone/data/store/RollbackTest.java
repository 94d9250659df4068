package dev.loadstone.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.data.store.undo.Deletion;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    private static final String YEARS = "key: [Y, K], fields: {Y: numc(4), K: int, V: int}, "
            + "partitions: {field: Y, parts: {OLD: [{to: 2023}], NEW: [2024]}}";

    private final Warehouse warehouse = new Warehouse();

    @Test
    void laterRequestsOfAStandardStoreBuildOnEarlierOnesUnlessTheyWereEmpty() {
        warehouse.define("type: standard, " + YEARS);
        Publication first = warehouse.load("2024|1|1");
        Publication second = warehouse.load("2024|1|1");
        Publication empty = warehouse.load();
        Publication third = warehouse.load("2024|2|2");

        assertThat(warehouse.dependents(first)).containsExactly(third, second);
        assertThat(warehouse.dependents(empty)).isEmpty();
        assertThatThrownBy(() -> warehouse.undo(first))
                .isInstanceOf(Conflict.class)
                .hasMessageContaining("request " + third.request());
    }

    @Test
    void aRequestOfACubeIsTakenOutFromUnderLaterOnesOnce() {
        warehouse.define("type: cube, " + YEARS);
        Publication first = warehouse.load("2024|1|1");
        warehouse.load("2024|1|10");
        warehouse.undo(first);

        assertThat(warehouse.rows()).containsExactly("2024|1|10");
        assertThatThrownBy(() -> warehouse.undo(first)).hasMessageContaining("no longer part");
    }

    @ParameterizedTest
    @ValueSource(strings = {"write-optimized", "cube", "standard", "master"})
    void aPartitionReloadReplacesItsRowsOnlyAndCanBeTakenBack(String type) {
        warehouse.define("type: " + type + ", " + YEARS);
        Publication first = warehouse.load("2023|1|1", "2024|1|2", "2024|2|3");
        Publication reload = warehouse.reload("NEW", "2024|2|50");

        assertThat(warehouse.rows()).containsExactly("2023|1|1", "2024|2|50");
        assertThat(warehouse.dependents(first)).containsExactly(reload);
        assertThatThrownBy(() -> warehouse.reload("NEW", "2023|9|9")).hasMessageContaining("outside the partition NEW");
        warehouse.undo(reload);
        assertThat(warehouse.rows()).containsExactly("2023|1|1", "2024|1|2", "2024|2|3");
    }

    @Test
    void aReloadThatFoundItsPartitionEmptiedBuildsOnTheOneThatEmptiedIt() {
        warehouse.define("type: cube, " + YEARS);
        warehouse.load("2023|1|1", "2024|1|2");
        Publication emptying = warehouse.reload("NEW");
        warehouse.reload("OLD", "2023|1|5");
        Publication filling = warehouse.reload("NEW", "2024|1|7");
        assertThat(warehouse.dependents(emptying)).containsExactly(filling);
    }

    @ParameterizedTest
    @ValueSource(strings = {"write-optimized", "cube", "standard", "master"})
    void aDeletionIsAStepOfItsOwnThatCanBeTakenBack(String type) {
        warehouse.define("type: " + type + ", " + YEARS);
        Publication load = warehouse.load("2023|1|1", "2024|1|2", "2024|2|3");
        Deletion deletion = new Deletion(warehouse.store(), Warehouse.where("K", "1"));
        assertThat(Warehouse.call(deletion::count)).isEqualTo(2);
        assertThat(Warehouse.<Boolean>call(connection -> deletion.leavesStale(connection, List.of(load))))
                .isEqualTo(!warehouse.store().type().overwrites());

        Publication deleted = Warehouse.call(deletion::publish);
        assertThat(warehouse.rows()).containsExactly("2024|2|3");
        assertThatThrownBy(() -> warehouse.undo(load)).hasMessageContaining("the deletion of 2 rows");
        warehouse.undo(deleted);
        assertThat(warehouse.rows()).containsExactly("2023|1|1", "2024|1|2", "2024|2|3");
    }

    @Test
    void aDeletionReachesTheChangeLogAndClearingRemovesAllHistory() {
        warehouse.define("type: standard, " + YEARS);
        Publication load = warehouse.load("2024|1|2");
        Warehouse.call(new Deletion(warehouse.store(), Map.of())::publish);
        assertThat(warehouse.changeLog()).containsExactly("2024|1|2|N", "2024|1|-2|R");

        Warehouse.run(connection -> Deletion.clear(connection, warehouse.store()));
        assertThat(warehouse.changeLog()).isEmpty();
        assertThatThrownBy(() -> warehouse.undo(load)).isInstanceOf(Conflict.class);
    }

    @Test
    void aCubeIsNotDeletedFromByItsSums() {
        warehouse.define("type: cube, " + YEARS);
        assertThatThrownBy(() -> new Deletion(warehouse.store(), Warehouse.where("V", "1")))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void rowsThatNoLongerFitAPartitionAreNotBroughtBack() {
        warehouse.define("type: standard, " + YEARS);
        warehouse.load("2023|1|1");
        Publication deleting = warehouse.load("2023|1|1|D");
        warehouse.define("type: standard, " + YEARS.replace("OLD: [{to: 2023}], ", ""));
        assertThatThrownBy(() -> warehouse.undo(deleting))
                .isInstanceOf(Conflict.class)
                .hasMessageContainingAll("no partition", "2023");
    }

    @Test
    void aStoreThatALoadUsesIsNeitherRolledBackNorChanged() throws SQLException {
        warehouse.define("type: cube, " + YEARS);
        warehouse.define("$U", "type: union, of: [$S]");
        Publication first = warehouse.load("2024|1|1");
        try (Connection load = Warehouse.transaction()) {
            StoreLocks locks = StoreLocks.share(
                    load, warehouse.model(), List.of(warehouse.store("$U").name()), "a load");
            Snapshot.export(load);
            assertThatThrownBy(() -> warehouse.undo(first))
                    .isInstanceOf(Conflict.class)
                    .hasMessageContaining("in use");
            assertThatThrownBy(() -> warehouse.define("type: cube, indexes: {I: {fields: [K]}}, " + YEARS))
                    .isInstanceOf(Conflict.class);
            warehouse.define("type: cube, description: Sales, " + YEARS);
            locks.close();
            warehouse.undo(first);
        }
        assertThat(warehouse.rows()).isEmpty();
    }
}
