package dev.loadstone.data.source.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.ExtractionRequest.Scope;
import dev.loadstone.data.source.Loads;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A filter in the source's SQL against the same filter on the rows of a full read. */
class SourceFilterTest {
    private static final int SELECTIONS_PER_PAIR = 6;
    private static final List<String> TEXTS =
            List.of("", "a", "B", "B ", " B", "Z", "ä", "7", "007", " 7", "10", "_", "%");
    private static final List<String> DIGITS = List.of("", "0", "7", "007", " 7 ", "10", "999");
    private static final List<String> NUMBERS = List.of("0", "7", "10", "99");
    private static final List<String> DATES = List.of("2024-01-31", "2024-02-01", "9999-12-31");

    private record Pair(String column, String field, List<String> values) {}

    private static final List<Pair> PAIRS = List.of(
            new Pair("varchar(4)", "char(4)", TEXTS),
            new Pair("char(4)", "char(4)", TEXTS),
            new Pair("varchar(4)", "char(4) alpha", TEXTS),
            new Pair("varchar(4)", "string", TEXTS),
            new Pair("varchar(4)", "numc(3)", DIGITS),
            new Pair("varchar(4)", "int", DIGITS),
            new Pair("int", "numc(3)", NUMBERS),
            new Pair("bigint", "dec(5,2)", NUMBERS),
            new Pair("numeric(9,3)", "int", NUMBERS),
            new Pair("date", "date", DATES),
            new Pair("timestamp", "date", DATES),
            new Pair("timestamp with time zone", "date", DATES),
            new Pair("varchar(10)", "date", List.of("", "00000000", "20240131", "2024-02-01", "20240202")));

    private final Random random = new Random(11);

    @ParameterizedTest
    @EnumSource(Erp.Kind.class)
    void theSourcePassesExactlyTheRowsThatTheSelectionPasses(Erp.Kind kind) throws SQLException {
        try (Loads loads = new Loads();
                Erp erp = new Erp(kind, loads)) {
            for (Pair pair : PAIRS) {
                erp.run("DROP TABLE IF EXISTS t; CREATE TABLE t (v " + pair.column() + collation(kind, pair, loads)
                        + "); INSERT INTO t VALUES (NULL), ('" + String.join("'), ('", pair.values()) + "')");
                loads.define(
                        "{kind: source, name: IN, table: {connection: ERP, name: t, time-zone: America/New_York}, fields: {V: '"
                                + pair.field() + "'}}");
                FieldType type = FieldType.parse(pair.field());
                List<String> all = loads.full("IN", 99).rows();
                for (int round = 0; round < SELECTIONS_PER_PAIR; round++) {
                    Selection selection = new Selection(Stream.generate(() -> entry(pair.values(), true))
                            .limit(1 + round % 3)
                            .toList());
                    assertThat(loads.run(loads.request("IN", Scope.FULL, 99, Map.of(Name.of("V"), selection)))
                                    .rows())
                            .as("%s with %s", pair, selection)
                            .containsExactlyInAnyOrderElementsOf(all.stream()
                                    .filter(text -> selection.matcher(type).test(Values.parse(type, text)))
                                    .toList());
                }
            }
        }
    }

    /** One that sorts "a" before "B", where the server has it. */
    private static String collation(Erp.Kind kind, Pair pair, Loads loads) {
        boolean linguistic = kind == Erp.Kind.POSTGRESQL
                && pair.column().contains("char")
                && loads.database().number("SELECT count(*) FROM pg_collation WHERE collname = 'und-x-icu'") > 0;
        return linguistic ? " COLLATE \"und-x-icu\"" : "";
    }

    private Selection.Entry entry(List<String> values, boolean mayExclude) {
        Supplier<String> value = () -> random.nextInt(6) == 0 ? "" : values.get(random.nextInt(values.size()));
        return switch (random.nextInt(mayExclude ? 7 : 5)) {
            case 0, 1 -> new Selection.Value(value.get());
            case 2 -> new Selection.Range(value.get(), random.nextBoolean() ? null : value.get());
            case 3 -> new Selection.Range(null, value.get());
            case 4 ->
                new Selection.Wildcard(
                        List.of("*7", "+", "*0*", "_", "2024-01*").get(random.nextInt(5)));
            default -> new Selection.Not(entry(values, false));
        };
    }
}
