package dev.loadstone.data.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.row.RowType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Values;
import dev.loadstone.testing.TestDatabase;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BinaryCopyTest {
    private static final TestDatabase DATABASE = TestDatabase.empty();

    @Test
    void postgresqlReadsAndReturnsEveryValueAsItWasMeant() {
        Map<String, List<String>> samples = new LinkedHashMap<>();
        samples.put("char(8)", List.of("", "a b", "Größe", "😀", "it's\\"));
        samples.put("int", List.of("0", "-2147483648"));
        samples.put("int8", List.of("9223372036854775807"));
        samples.put("float", List.of("0", "-1.5", "0.1"));
        samples.put("date", List.of("", "0001-01-01", "1999-12-31", "2024-02-29", "9999-12-31"));
        samples.put("time", List.of("00:00:00", "23:59:59", "24:00:00"));
        Random random = new Random(3);
        for (FieldType type : List.of(
                FieldType.dec(5, 0),
                FieldType.dec(15, 2),
                FieldType.dec(18, 5),
                FieldType.dec(18, 18),
                FieldType.dec(31, 7))) {
            samples.put(
                    type.toString(),
                    IntStream.range(0, 300).mapToObj(n -> decimal(random, type)).toList());
        }
        samples.forEach((type, texts) -> assertRoundTrip(Field.of("V", type), texts));
    }

    private static String decimal(Random random, FieldType type) {
        BigInteger digits = new BigInteger(110, random)
                .multiply(BigInteger.TEN.pow(random.nextInt(9)))
                .mod(BigInteger.TEN.pow(1 + random.nextInt(type.length())));
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), type.scale()).toPlainString();
    }

    private static void assertRoundTrip(Field field, List<String> texts) {
        RowType type = RowType.of(List.of(field));
        DATABASE.inTransaction(connection -> {
            Jdbc.execute(
                    connection,
                    "CREATE TEMP TABLE t (n serial, v " + Sql.columnType(field.type()) + ") ON COMMIT DROP");
            try (CopyWriter writer = new CopyWriter(connection, "t (v)")) {
                for (String text : texts) {
                    writer.beginTuple(1).value(type.parse(Map.of("V", text)), 0, field.type());
                }
                assertThat(writer.finish()).isEqualTo(texts.size());
            }
            assertThat(Jdbc.list(connection, "SELECT v::text FROM t ORDER BY n", row -> row.getString(1)))
                    .isEqualTo(texts.stream()
                            .map(text -> Sql.inputText(field.type(), Values.parse(field.type(), text)))
                            .toList());
            assertThat(CopyReader.readAll(
                            connection, "SELECT v FROM t ORDER BY n", new RowDecoder(type, type.fields())))
                    .map(row -> type.format(row).get("V"))
                    .isEqualTo(texts);
            return true;
        });
    }

    @Test
    void aSelectionPassesTheSameValuesInSqlAndInJava() {
        FieldType type = FieldType.character(4);
        List<String> values = List.of("", "10", "20", "25", "AB", "ABC", "A_", "a%", "O'K", "\\x", "ä", "😀", "\uFB01");
        List<Selection.Entry> entries = List.of(
                new Selection.Value("O'K"),
                new Selection.Value(""),
                new Selection.Range("20", "AB"),
                new Selection.Range("\uFB01", null),
                new Selection.Wildcard("A+"),
                new Selection.Wildcard("*_"),
                new Selection.Wildcard("*%*"),
                new Selection.Wildcard("\\*"),
                new Selection.Wildcard("+"));
        String table =
                values.stream().map(value -> "(" + Sql.literal(value) + ")").collect(Collectors.joining(","));
        Random random = new Random(5);
        DATABASE.inTransaction(connection -> {
            for (int round = 0; round < 100; round++) {
                Selection selection = new Selection(random.ints(random.nextInt(4), 0, entries.size())
                        .mapToObj(entries::get)
                        .map(entry -> random.nextInt(3) == 0 ? new Selection.Not(entry) : entry)
                        .toList());
                String condition = new SelectionSql("v COLLATE \"C\"", type).condition(selection);
                assertThat(Jdbc.list(
                                connection,
                                "SELECT v FROM (VALUES " + table + ") t (v) WHERE " + condition,
                                row -> row.getString(1)))
                        .as(condition)
                        .isEqualTo(
                                values.stream().filter(selection.matcher(type)).toList());
            }
            return true;
        });
    }
}
