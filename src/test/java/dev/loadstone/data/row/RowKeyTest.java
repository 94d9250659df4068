package dev.loadstone.data.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RowKeyTest {

    @Test
    void noTwoTextsShareACode() {
        RowType type = RowType.of(List.of(Field.of("K", "string")));
        Random random = new Random(11);
        Map<Long, String> texts = new HashMap<>();
        for (int round = 0; round < 50_000; round++) {
            String alphabet = List.of("01", "09", "0A \0", "1ä").get(random.nextInt(4));
            Row row = type.newRow();
            row.setText(
                    0,
                    random.ints(random.nextInt(21), 0, alphabet.length())
                            .mapToObj(index -> alphabet.substring(index, index + 1))
                            .collect(Collectors.joining()));
            long code = new RowKey(0).code(row);
            if (code != RowKey.NO_CODE) {
                assertThat(texts.computeIfAbsent(code, first -> row.text(0))).isEqualTo(row.text(0));
            }
        }
        assertThat(texts).containsValues("", "0", "00", "A").hasSizeGreaterThan(5_000);
    }
}
