package dev.loadstone.abap.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells {@code (text)} in a SELECT from {@code ( column )}. Only blanks do that, which the grammar does not see. */
final class DynamicSqlTokens {
    private static final Set<String> BEFORE = Set.of(
            "SELECT",
            "SINGLE",
            "DISTINCT",
            "FIELDS",
            "FROM",
            "JOIN",
            "ON",
            "WHERE",
            "HAVING",
            "BY",
            "AND",
            "OR",
            "NOT",
            "(");

    private DynamicSqlTokens() {}

    static Sentence marked(Sentence sentence) {
        if (!sentence.keyword().equals("SELECT")) {
            return sentence;
        }
        List<Lexeme> words = new ArrayList<>(sentence.words());
        for (int index = 1; index < words.size(); index++) {
            if (words.get(index).type() == Keywords.typeOf("(")
                    && BEFORE.contains(sentence.word(index - 1))
                    && enclosesTightly(words, index)) {
                words.set(index, words.get(index).as(AbapParser.TIGHT_OPEN));
            }
        }
        return new Sentence(words, sentence.at(), sentence.end());
    }

    private static boolean enclosesTightly(List<Lexeme> words, int open) {
        for (int index = open + 1; index < words.size(); index++) {
            Lexeme word = words.get(index);
            if (word.start() != words.get(index - 1).end() || (word.opens() && !word.is("["))) {
                return false;
            } else if (word.is(")")) {
                return index > open + 1;
            }
        }
        return false;
    }
}
