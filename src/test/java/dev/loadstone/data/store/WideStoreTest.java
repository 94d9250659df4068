package dev.loadstone.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.Contribution;
import dev.loadstone.data.store.contribution.Contributions;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.model.check.FieldRules;
import dev.loadstone.model.check.ModelChecker;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.testing.RowLines;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The widest stores that the model accepts, filled with the largest values of their fields. */
class WideStoreTest {
    private final Warehouse warehouse = new Warehouse();

    private static String fields(int count, String type) {
        return IntStream.range(0, count)
                .mapToObj(number -> "F" + number + ": '" + type + "'")
                .collect(Collectors.joining(", ", "fields: {", "}"));
    }

    private static String row(int count, String key, String value) {
        return key + ("|" + value).repeat(count - 1);
    }

    private List<Problem> problems(Model active, String settings) {
        return new ModelChecker(List.of())
                .check(active, ParsedModel.of(warehouse.with("$S", settings).all()));
    }

    private int mostFields(String settings, String type) {
        int count = FieldRules.MAX_FIELDS;
        for (int step = 512; step > 0; step /= 2) {
            if (count > step
                    && !problems(Model.EMPTY, settings + fields(count - step + 1, type))
                            .isEmpty()) {
                count -= step;
            }
        }
        return count;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            int       ; 1000 ; 2000000001           ; 2000000002
            int8      ;  995 ; 9000000000000000001  ; 9000000000000000002
            dec(17,2) ;  616 ; 111111111111111.11   ; 222222222222222.22
            char(7)   ;  365 ; 一二三四五六七       ; 七六五四三二一
            string    ;  335 ; 12345678901234567890123 ; 22345678901234567890123
            """)
    void theWidestStandardStoreLoadsAgainAndRollsBack(String type, int count, String first, String second) {
        String settings = "type: standard, key: [F0], ";
        assertThat(mostFields(settings, type)).isEqualTo(count);
        warehouse.define(settings + fields(count, type));

        warehouse.load(row(count, first, first));
        Publication distinct = warehouse.load(row(count - 1, first, second) + "|~");
        Publication repeated = warehouse.load(row(count, second, first), row(count, second, second));

        assertThat(warehouse.rows()).contains(row(count - 1, first, second) + "|" + first, row(count, second, second));
        assertThat(warehouse.changeLog()).hasSize(4);
        warehouse.undo(repeated);
        warehouse.undo(distinct);
        assertThat(warehouse.rows()).containsExactly(row(count, first, first));
        keepContributionsOf(row(count, first, first));
    }

    /** A source key of 23 letters is the longest that stays in its row. */
    private void keepContributionsOf(String line) {
        Row row = RowLines.parse(warehouse.store().storedFields(), List.of(line), "|")
                .get(0);
        Contribution live = new Contribution("K".repeat(23), Contribution.Kind.ADDED, row, null, 0, false);
        Contributions contributions = new Contributions(warehouse.store());
        Warehouse.DATABASE.inTransaction(connection -> {
            contributions.open(connection);
            contributions.append(connection, 1, List.of(live, live.asTakenBack()));
            return true;
        });
    }

    @Test
    void wideTimeDependentDataLoadsAgainAndChanges() {
        String settings = "type: master, key: [F0], time-dependent: [F1], ";
        warehouse.define(settings + fields(1000, "int"));
        warehouse.load(row(1000, "1", "5") + "|2020-01-01|");
        warehouse.load(row(1000, "1", "6") + "|2021-01-01|");

        warehouse.define(settings + fields(1000, "numc(2)"));

        assertThat(warehouse.rows()).hasSize(2).last().asString().startsWith(row(1000, "01", "06"));
    }

    @Test
    void aCubeWithManyCharacteristicsNamesASumThatOverflows() {
        String key = IntStream.range(0, 999)
                .mapToObj(number -> "F" + number)
                .toList()
                .toString();
        warehouse.define("type: cube, key: " + key + ", " + fields(1000, "int"));
        String row = row(1000, "1", "2000000000");
        warehouse.load(row);

        assertThatThrownBy(() -> warehouse.load(row)).hasMessageContainingAll("The sum of F999", "F0 '1'");
        assertThat(warehouse.rows()).containsExactly(row);
    }

    @Test
    void removedFieldsDoNotUseUpTheRoomOfTheOthers() {
        String settings = "type: master, key: [F0], ";
        warehouse.define(settings + fields(1000, "int8"));
        warehouse.define(settings + fields(300, "int8"));
        warehouse.define(settings + fields(1000, "int8"));

        warehouse.load(row(1000, "1", "7"));

        assertThat(warehouse.rows()).containsExactly(row(1000, "1", "7"));
    }

    @Test
    void aKeyOrIndexThatCannotFitIsRefusedAndTheLongestOtherLoads() {
        assertThat(
                        problems(
                                Model.EMPTY,
                                "type: master, key: [K], fields: {K: char(898), V: numc(3000)}, indexes: {BY_V: {fields: [V]}}"))
                .extracting(problem -> problem.where().toString())
                .containsExactlyInAnyOrder("key", "indexes.BY_V");

        String longest = "type: master, key: [K], fields: {K: char(896)}";
        assertThat(problems(Model.EMPTY, longest)).isEmpty();
        warehouse.define(longest);
        String key = new String(new Random(1).ints(896, 0x4e00, 0x9fff).toArray(), 0, 896);
        warehouse.load(key);
        assertThat(warehouse.rows()).containsExactly(key);
    }

    @Test
    void aStoreThatIsTooWideAlreadyCanChangeButNotGrow() {
        String settings = "type: master, key: [F0], ";
        Model active = warehouse.with("$S", settings + fields(500, "char(10)"));

        assertThat(problems(active, settings + fields(499, "char(20)"))).isEmpty();
        assertThat(problems(active, settings + fields(501, "char(10)")))
                .singleElement()
                .asString()
                .contains("A full row takes");
    }

    @Test
    void aUnionWithTooManyColumnsIsRefused() {
        String cube = "type: cube, key: "
                + IntStream.range(0, 600).mapToObj(number -> "F" + number).toList() + ", " + fields(600, "int");
        Model members =
                warehouse.with("$A", cube).with(warehouse.with("$B", cube).all());

        assertThat(problems(members, "type: union, of: [$A, $B]"))
                .singleElement()
                .asString()
                .contains("Use fewer members");
    }
}
