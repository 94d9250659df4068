package dev.loadstone.data.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RecentTextsTest {
    private final RecentTexts texts = new RecentTexts();

    @Test
    void aRepeatedShortTextIsOneObject() {
        assertThat(decode("P100")).isSameAs(decode("P100"));
    }

    @Test
    void textsThatShareAPlaceStayApart() {
        // "Aa" and "BB" have one hash, and the bytes of "ä" are the characters of "Ã¤".
        String[] parts = {"A", "a", "B", "0", "ä", "Ã", "¤", "€"};
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(8), 0, parts.length)
                    .mapToObj(index -> parts[index])
                    .collect(Collectors.joining());

            assertThat(decode(text)).isEqualTo(text);
        }
    }

    private String decode(String text) {
        byte[] bytes = ("<" + text + ">").getBytes(StandardCharsets.UTF_8);
        return texts.of(bytes, 1, bytes.length - 2);
    }
}
