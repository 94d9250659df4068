package dev.loadstone.service.load.errors;

import dev.loadstone.model.value.Texts;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** A search for a text in SQL, whatever its case. The database's own case folding knows only A to Z. */
record TextSearch(String text) {
    /** The values of {@code error_row e}. An escaped NUL cannot become text, so it is swapped for its picture. */
    static final String VALUES =
            "SELECT value FROM json_each_text(replace(e.content::text, chr(92) || 'u0000', chr(92) || 'u2400')::json)";

    TextSearch {
        text = Texts.storable(text.strip());
    }

    /** A condition that holds if one of the query's texts contains this one. Adds its parameters. */
    String inAnyOf(String texts, List<Object> parameters) {
        if (text.isEmpty()) {
            return "TRUE";
        }
        String lower = inCase(Character::toLowerCase);
        parameters.addAll(List.of(text + inCase(Character::toUpperCase), lower + lower, lower));
        return "EXISTS (SELECT FROM (%s) candidate (text) WHERE strpos(translate(text, ?, ?), ?) > 0)".formatted(texts);
    }

    private String inCase(IntUnaryOperator change) {
        return text.codePoints().map(change).mapToObj(Character::toString).collect(Collectors.joining());
    }
}
