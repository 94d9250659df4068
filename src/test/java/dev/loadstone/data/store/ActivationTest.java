package dev.loadstone.data.store;

import static dev.loadstone.model.plan.FieldUpdate.KEEP_UNLESS_SET;
import static dev.loadstone.model.plan.FieldUpdate.MAX;
import static dev.loadstone.model.plan.FieldUpdate.MIN;
import static dev.loadstone.model.plan.FieldUpdate.OVERWRITE;
import static dev.loadstone.model.plan.FieldUpdate.SUM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.PublishedChanges;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.problem.Refusal;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActivationTest {
    private final Warehouse warehouse = new Warehouse();

    @Test
    void theChangeLogHasTheImagesOfWhatChanged() {
        warehouse.define("type: standard, key: [K], fields: {K: int, Q: int, F: float, N: numc(2)}");
        warehouse.load("1|10|0|7");
        assertThat(warehouse.load("1|15|1.5|7", "2|1").changes()).isEqualTo(new PublishedChanges(1, 1, 0, 0));
        assertThat(warehouse.load("1|15|1.5|7").changes()).isEqualTo(new PublishedChanges(0, 0, 0, 1));
        assertThat(warehouse.load("1||||D").changes()).isEqualTo(new PublishedChanges(0, 0, 1, 0));

        assertThat(warehouse.changeLog())
                .containsExactly("1|10|0|07|N", "1|-10|0|07|X", "1|15|1.5|07|", "2|1|0|00|N", "1|-15|-1.5|07|R");
    }

    @Test
    void everyTypeCanBeAKeyAndAnAttribute() {
        List<String> types = List.of(
                "char(3)", "numc(3)", "string", "int", "int8", "'dec(5,2)'", "'dec(31,2)'", "float", "date", "time");
        String fields = IntStream.range(0, 20)
                .mapToObj(n -> "F" + n + ": " + types.get(n % 10))
                .collect(Collectors.joining(", "));
        warehouse.define("type: standard, key: [F0, F1, F2, F3, F4, F5, F6, F7, F8, F9], fields: {" + fields + "}");
        String initial = "|000||0|0|0.00|0.00|0||00:00:00";
        String filled =
                "ä'\\|007|a? |-1|9223372036854775807|-1.25|12345678901234567890123456789.01|0.1|2024-02-29|24:00:00";
        warehouse.load(initial + "|" + filled, filled + "|" + initial);
        Publication second = warehouse.load(initial + "|" + initial, filled + "|" + filled);

        assertThat(warehouse.rows()).containsExactly(initial + "|" + initial, filled + "|" + filled);
        warehouse.undo(second);
        assertThat(warehouse.rows()).containsExactly(initial + "|" + filled, filled + "|" + initial);
    }

    @Test
    void aggregationsGoOnAcrossRequests() {
        warehouse.define(
                "type: standard, key: [K], fields: {K: int, L: int, S: int, LO: int, HI: char(1), KEPT: char(1)}");
        List<FieldUpdate> updates = List.of(OVERWRITE, OVERWRITE, SUM, MIN, MAX, KEEP_UNLESS_SET, OVERWRITE);
        warehouse.load(updates, "1|5|5|5|b|k", "1|9|9|9|c|", "1|3|3|3|a|");
        warehouse.load(updates, "1|4|4|4|B|");
        assertThat(warehouse.rows()).containsExactly("1|4|21|3|c|k");
    }

    @Test
    void aSumThatOverflowsNamesItsKey() {
        warehouse.define("type: standard, key: [K], fields: {K: char(2), V: 'dec(3,1)'}");
        List<FieldUpdate> updates = List.of(OVERWRITE, SUM, OVERWRITE);
        warehouse.load(updates, "A|99.0", "A|99.0", "A|-99.0");

        assertThatThrownBy(() -> warehouse.load(updates, "B|1.0", "A|1.0"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("sum of V", "100.0", "dec(3,1)", "K 'A'");
        assertThat(warehouse.rows()).containsExactly("A|99.0");
    }

    @Test
    void aWholeNumberThatOverflowsByAddingNamesItsKey() {
        warehouse.define("type: standard, key: [K], fields: {K: char(2), V: int}");
        warehouse.load("A|2000000000");
        assertThatThrownBy(() -> warehouse.load("A|2000000000|A"))
                .hasMessageContainingAll("sum of V", "4000000000", "K 'A'");
    }

    @Test
    void theLeastIntegerCanBeOverwrittenThoughItsNegationIsNoInteger() {
        warehouse.define("type: standard, key: [K], fields: {K: int, V: int}");
        warehouse.load("1|-2147483648");
        warehouse.load("1|1");
        assertThat(warehouse.changeLog()).contains("1|2147483648|X");
    }

    @Test
    void aUniqueIndexLetsRowsSwapTheirValuesAndNamesADuplicate() {
        warehouse.define(
                "type: master, key: [K], fields: {K: int, MAIL: char(5)}, indexes: {BY_MAIL: {fields: [MAIL], unique: true}}");
        assertThatThrownBy(() -> warehouse.load("1|a", "2|a")).hasMessageContainingAll("BY_MAIL", "MAIL 'a'");
        warehouse.load("1|a", "2|b");
        warehouse.load("1|b", "2|a");

        assertThatThrownBy(() -> warehouse.load("3|b"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("BY_MAIL", "MAIL 'b'");
        assertThat(warehouse.rows()).containsExactly("1|b", "2|a");
    }

    @Test
    void aKeyTooLongForAnIndexIsRefused() {
        warehouse.define("type: master, key: [K], fields: {K: string}");
        String key = new Random(1).ints(3000).mapToObj(Integer::toHexString).collect(Collectors.joining());
        assertThatThrownBy(() -> warehouse.load(key))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("larger than PostgreSQL allows");
    }

    @Test
    void aStoreOfThreeHundredFieldsIsActivated() {
        String fields = IntStream.range(0, 300).mapToObj(n -> "F" + n + ": int").collect(Collectors.joining(", "));
        warehouse.define("type: standard, key: [F0], fields: {" + fields + "}");
        warehouse.load("1" + "|1".repeat(299));
        warehouse.load("1" + "|2".repeat(299) + "|A");
        assertThat(warehouse.rows()).containsExactly("1" + "|3".repeat(299));
    }

    @Test
    void aStoreOfKeysOnlyIsActivated() {
        warehouse.define("type: standard, key: [K], fields: {K: int}");
        warehouse.load("1", "1", "2");
        warehouse.load("2|D", "3");
        assertThat(warehouse.rows()).containsExactly("1", "3");
    }
}
