package dev.loadstone.model.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowFilterTest {
    private static final Name F = Name.of("F");

    private static RowFilter filter(String type, Selection selection) {
        return new RowFilter(Map.of(F, selection), List.of(Field.of("F", type)));
    }

    private static RowFilter filter(String type, String yaml) {
        DtpDefinition dtp =
                (DtpDefinition) ModelYaml.read("{kind: dtp, name: D, transformation: T, filter: {F: " + yaml + "}}")
                        .get(0);
        return filter(type, ((DtpDefinition.FixedFilter) dtp.filter().get(F)).selection());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numc(4)       | [{to: 2023}]                   | [{from: 2024}]             | false | false
            numc(4)       | [2023, 2024]                   | [{from: 2023, to: 2024}]   | true  | true
            char(4) alpha | [7]                            | ['0007']                   | true  | true
            char(4)       | [{pattern: A*}]                | [{pattern: B*}]            | false | false
            char(4)       | [{pattern: A*}]                | [{pattern: AB+}, AX]       | true  | true
            char(4)       | [{pattern: '*X'}]              | [{not: {pattern: '*X'}}]   | false | false
            char(4)       | [{pattern: '*X'}]              | [{pattern: A*}]            | true  | false
            char(2)       | [{not: DE}]                    | [DE]                       | false | false
            date          | [{pattern: 2024*}]             | [{to: 2023-12-31}]         | false | false
            date          | [{to: 2023-12-31}, {from: 2024-01-01}] | [{from: 2020-01-01}] | true | true
            dec(5,2)      | [{not: {to: 1}}]               | [{not: {from: 2}}]         | true  | false
            int           | [{not: {to: 1}}]               | [{not: {from: 2}}]         | false | false
            """)
    void tellsWhatTwoFiltersShare(String type, String one, String other, boolean overlap, boolean covers) {
        assertThat(filter(type, one).overlaps(filter(type, other))).isEqualTo(overlap);
        assertThat(filter(type, one).covers(filter(type, other))).isEqualTo(covers);
    }

    @ParameterizedTest
    @ValueSource(strings = {"numc(2)", "char(2)", "int"})
    void neverMissesAValueThatBothOrOnlyTheOtherPass(String type) {
        Random random = new Random(1);
        FieldType fieldType = Field.of("F", type).type();
        for (int round = 0; round < 1000; round++) {
            Selection one = anySelection(random);
            Selection other = anySelection(random);
            List<Object> inOther = IntStream.range(0, 100)
                    .mapToObj(value -> Values.parse(fieldType, String.valueOf(value)))
                    .filter(other.matcher(fieldType))
                    .toList();
            if (!filter(type, one).overlaps(filter(type, other))) {
                assertThat(inOther).as("%s and %s", one, other).noneMatch(one.matcher(fieldType));
            }
            if (filter(type, one).covers(filter(type, other))) {
                assertThat(inOther).as("%s over %s", one, other).allMatch(one.matcher(fieldType));
            }
        }
    }

    private static Selection anySelection(Random random) {
        return new Selection(
                Stream.generate(() -> anyEntry(random)).limit(random.nextInt(4)).toList());
    }

    private static Selection.Entry anyEntry(Random random) {
        String value = String.valueOf(random.nextInt(30));
        return switch (random.nextInt(7)) {
            case 0 -> new Selection.Range(value, null);
            case 1 -> new Selection.Range(null, value);
            case 2 -> new Selection.Range(value, String.valueOf(random.nextInt(40)));
            case 3 ->
                new Selection.Wildcard(
                        List.of("1*", "2+", "*1", "0*", "12", "*").get(random.nextInt(6)));
            case 4 -> new Selection.Not(anyEntry(random));
            default -> new Selection.Value(value);
        };
    }
}
