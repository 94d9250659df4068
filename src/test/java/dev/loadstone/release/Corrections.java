package dev.loadstone.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The recorded answers that were wrong, each with its reason and the answer that is right. The changelog has them too. */
final class Corrections {
    private static final List<Correction> ALL = List.of();

    private Corrections() {}

    /**
     * @param line of the release's transcript, from 1
     * @param action what that line does, so that a wrong number is noticed
     * @param pointer to the part of the answer that changes, such as {@code /rows/read}; empty for all of it
     * @param now JSON with single quotes
     */
    private record Correction(String release, int line, String action, String pointer, String now, String reason) {
        Exchange applyTo(Exchange recorded) {
            JsonNode right = Exchange.tree(now.replace('\'', '"'));
            assertThat(recorded.action()).as(reason).isEqualTo(action);
            assertThat(recorded.answer().at(pointer)).as(reason).isNotEqualTo(right);
            if (pointer.isEmpty()) {
                return new Exchange(action, recorded.body(), right);
            }
            JsonPointer part = JsonPointer.compile(pointer);
            JsonNode answer = recorded.answer().deepCopy();
            if (answer.at(part.head()) instanceof ArrayNode elements) {
                elements.set(part.last().getMatchingIndex(), right);
            } else {
                ((ObjectNode) answer.at(part.head())).set(part.last().getMatchingProperty(), right);
            }
            return new Exchange(action, recorded.body(), answer);
        }
    }

    /** The release's transcript, with the answers that are expected today. */
    static List<Exchange> applyTo(Fixture release) throws IOException {
        List<Exchange> transcript = new ArrayList<>();
        Files.readAllLines(release.transcript()).forEach(line -> transcript.add(Exchange.parse(line)));
        for (Correction correction : ALL) {
            if (correction.release().equals(release.toString())) {
                int index = correction.line() - 1;
                transcript.set(index, correction.applyTo(transcript.get(index)));
            }
        }
        return transcript;
    }
}
