package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The tokens of one statement.
 *
 * @param at where it begins; in a chain, where its own part begins
 * @param end where its period or comma stands
 */
record Sentence(List<Lexeme> words, Position at, Position end) {
    private static final Set<String> ASSIGNING = Set.of("=", "?=", "+=", "-=", "*=", "/=", "&&=", "->", "=>", "[");
    private static final Set<String> DECLARING = Set.of(
            "DATA",
            "CLASS-DATA",
            "STATICS",
            "CONSTANTS",
            "TYPES",
            "FIELD-SYMBOLS",
            "RANGES",
            "TABLES",
            "PARAMETERS",
            "PARAMETER",
            "SELECT-OPTIONS",
            "METHODS",
            "CLASS-METHODS",
            "CLASS",
            "INTERFACE",
            "FUNCTION",
            "METHOD");

    /** The keyword that begins this statement, or nothing if it begins with a variable or a call. */
    String keyword() {
        boolean operand = words.size() > 1
                && (words.get(1).type() == AbapParser.DASH
                        || words.get(1).type() == AbapParser.OFFSET
                        || words.get(1).type() == AbapParser.CALL_OPEN
                        || (words.get(1).type() == AbapParser.TIGHT_OPEN
                                && !words.get(0).is("WRITE"))
                        || ASSIGNING.contains(word(1)));
        return operand || !words.get(0).isWord() ? "" : word(0);
    }

    boolean declares() {
        return DECLARING.contains(keyword());
    }

    /** The text of a word or sign, or nothing for a literal or past the end. */
    String word(int index) {
        return index < 0 || index >= words.size() || words.get(index).isLiteral()
                ? ""
                : words.get(index).text();
    }

    boolean has(int index, String phrase) {
        int place = index;
        for (String part : phrase.split(" ", -1)) {
            if (!word(place++).equals(part)) {
                return false;
            }
        }
        return true;
    }

    /** Where a phrase begins, or -1. */
    int find(String phrase) {
        return IntStream.range(0, words.size())
                .filter(index -> has(index, phrase))
                .findFirst()
                .orElse(-1);
    }

    Sentence before(int index) {
        return new Sentence(words.subList(0, index), at, words.get(index).at());
    }

    Sentence from(int index) {
        return new Sentence(words.subList(index, words.size()), words.get(index).at(), end);
    }

    /** The names that this statement would declare, as far as its words tell. */
    List<Identifier> probablyDeclared() {
        List<Identifier> names = new ArrayList<>();
        int named = has(1, "BEGIN OF ENUM") ? 4 : has(1, "BEGIN OF") ? 3 : 1;
        for (int index = 1; index < words.size(); index++) {
            Lexeme word = words.get(index);
            boolean inline = has(index - 2, "DATA (") || has(index - 2, "FINAL (") || has(index - 2, "FIELD-SYMBOL (");
            boolean typed = has(index + 1, "TYPE") || has(index + 1, "LIKE");
            boolean declared = declares() && (index == named || typed);
            boolean formal = keyword().equals("FORM") && !has(index - 1, "TYPE") && !has(index - 1, "LIKE");
            if ((word.isWord() || word.type() == AbapParser.FIELD_SYMBOL) && (inline || declared || formal)) {
                names.add(new Identifier(word.at(), word.text()));
            }
        }
        return List.copyOf(names);
    }
}
