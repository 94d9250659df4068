package dev.loadstone.abap.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells the statement {@code CHECK( a = b )}, written without a blank, from a call of a method named CHECK. */
final class CheckKeyword {
    private static final Set<String> OF_CONDITIONS = Set.of(
            "AND", "OR", "NOT", "EQUIV", "IS", "IN", "BETWEEN", "<>", "<", "<=", ">", ">=", "EQ", "NE", "LT", "LE",
            "GT", "GE", "CO", "CN", "CA", "NA", "CS", "NS", "CP", "NP");
    private static final Set<String> OF_CALLS = Set.of("EXPORTING", "IMPORTING", "CHANGING", "RECEIVING", "EXCEPTIONS");

    private CheckKeyword() {}

    /** The scanner has taken each for a call. That stands if the text has such a method. */
    static List<Sentence> resolved(List<Sentence> sentences) {
        return sentences.stream().anyMatch(sentence -> sentence.has(0, "METHOD CHECK"))
                ? sentences
                : sentences.stream()
                        .map(sentence -> checksCondition(sentence) ? withPlainParenthesis(sentence) : sentence)
                        .toList();
    }

    private static boolean checksCondition(Sentence sentence) {
        List<Lexeme> words = sentence.words();
        if (words.size() < 3 || !words.get(0).is("CHECK") || words.get(1).type() != AbapParser.CALL_OPEN) {
            return false;
        }
        int depth = 0;
        int equalsSigns = 0;
        for (int index = 1; index < words.size(); index++) {
            Lexeme word = words.get(index);
            depth += word.opens() ? 1 : word.closes() ? -1 : 0;
            if (depth <= 1 && word.type() != AbapParser.NAME) {
                String text = sentence.word(index);
                if (OF_CALLS.contains(text) || (depth == 0 && text.equals("->"))) {
                    return false;
                } else if (OF_CONDITIONS.contains(text)) {
                    return true;
                }
                equalsSigns += text.equals("=") ? 1 : 0;
            }
        }
        return equalsSigns == 1;
    }

    private static Sentence withPlainParenthesis(Sentence sentence) {
        List<Lexeme> words = new ArrayList<>(sentence.words());
        words.set(1, words.get(1).as(Keywords.typeOf("(")));
        return new Sentence(words, sentence.at(), sentence.end());
    }
}
