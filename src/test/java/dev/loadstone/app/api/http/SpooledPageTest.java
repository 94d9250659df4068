package dev.loadstone.app.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.row.ShownRows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.ObjectMapper;

class SpooledPageTest {
    private static final String MEGABYTE = "x".repeat(1 << 20);

    private final ObjectMapper json = new ObjectMapper();

    @Test
    void aPageEndsWithTheItemThatPassesItsBytesAndComesBackWhole() throws IOException {
        try (SpooledPage<Integer> page = new SpooledPage<>(json, number -> number + MEGABYTE, 100, 10 << 20)) {
            IntStream.range(50, 55).forEach(page::add);
            page.clear();
            IntStream.range(0, 20).forEach(page::add);
            ByteArrayOutputStream sent = new ByteArrayOutputStream();
            page.writeTo(sent);

            assertThat(page.hasMore()).isTrue();
            assertThat(page.items()).isEqualTo(10);
            assertThat(json.readValue(sent.toByteArray(), String[].class))
                    .extracting(text -> text.replace(MEGABYTE, ""))
                    .containsExactly("0123456789".split(""));
        }
    }

    @Test
    void aScreenGetsOnlyTheStartOfAVeryLongText() {
        assertThat(ShownRows.of(rows -> rows.add(new HashMap<>(Map.of("K", "1", "TEXT", MEGABYTE)))))
                .containsExactly(Map.of("K", "1", "TEXT", "x".repeat(25_000) + "…"));
    }
}
