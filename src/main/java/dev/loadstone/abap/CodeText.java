package dev.loadstone.abap;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Takes ABAP in from a request or a file. */
public final class CodeText {
    private static final int MOST_BYTES = 4_000_000;

    private CodeText() {}

    /** Refuses what is too large or not UTF-8. */
    public static String read(InputStream source) throws IOException {
        byte[] bytes = source.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw refusal(
                    ProblemCode.LIMIT_EXCEEDED,
                    "The code is larger than 4 MB; a routine may have at most 1,000,000 characters.");
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            throw refusal(ProblemCode.SYNTAX, "The code's encoding must be UTF-8.");
        }
    }

    private static Refusal refusal(ProblemCode code, String message) {
        return new Refusal(message, List.of(new Problem(code, "snippet", Place.SNIPPET, 1, 0, message)));
    }
}
