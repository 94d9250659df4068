package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Characters that ABAP allows in paths and in old names, and that the scanner does not take for part of a word. */
final class RareCharacters {
    private static final String IN_OLD_NAMES = "-#&*?";
    private static final String IN_MESSAGE_CLASSES = IN_OLD_NAMES + "@!+~<>=^§";
    private static final Set<String> NAMING = Set.of("FORM", "PERFORM", "DEFINE", "INCLUDE");

    private RareCharacters() {}

    /** Why the statement is refused, if it fails at such a character. */
    static Optional<CodeProblem> explain(Sentence sentence, int failedAt) {
        return failedAt >= sentence.words().size()
                ? Optional.empty()
                : reason(sentence, failedAt)
                        .map(message -> CodeProblem.unsupported(
                                sentence.words().get(failedAt).at(), message));
    }

    private static Optional<String> reason(Sentence sentence, int index) {
        if (is(sentence, index, '\\')) {
            return path(sentence, index);
        } else if (isInMessageClass(sentence, index)) {
            return among(IN_MESSAGE_CLASSES, sentence, index)
                    .or(() -> among(IN_MESSAGE_CLASSES, sentence, index - 1))
                    .map(sign -> "A message class with " + sign + " in its name is not supported.");
        } else if (isInDeclaredName(sentence, index)) {
            return among(IN_OLD_NAMES, sentence, index)
                    .or(() -> isTied(sentence, index + 1) ? among(IN_OLD_NAMES, sentence, index + 1) : Optional.empty())
                    .map(sign -> "A name with " + (sign == '-' ? "a hyphen" : sign)
                            + " is not supported: write an underscore.");
        }
        return Optional.empty();
    }

    private static Optional<String> path(Sentence sentence, int backslash) {
        boolean association = sentence.word(backslash + 1).startsWith("_");
        if (!isTied(sentence, backslash) || Set.of("SELECT", "WITH").contains(sentence.keyword())) {
            return association ? Optional.of("A path of CDS associations is not supported.") : Optional.empty();
        } else if (sentence.from(backslash).find("[") > 0) {
            return Optional.of("A mesh path is not supported.");
        }
        return association || is(sentence, backslash + 1, '\\')
                ? Optional.of(RareStatements.BUSINESS_OBJECTS)
                : Optional.empty();
    }

    private static boolean isInMessageClass(Sentence sentence, int index) {
        return sentence.keyword().equals("MESSAGE")
                && index > 2
                && sentence.word(2).equals("(")
                && isOneWord(sentence, 1, index);
    }

    /** Types and values hold such signs for other reasons, so only a name's own place counts. */
    private static boolean isInDeclaredName(Sentence sentence, int index) {
        if (sentence.keyword().equals("FORM")) {
            return isTied(sentence, index) || isTied(sentence, index + 1);
        }
        int name = sentence.word(2).equals("OF") ? 3 : 1;
        return (sentence.declares() || NAMING.contains(sentence.keyword()))
                && index >= name
                && isOneWord(sentence, name, Math.max(index, name + 1));
    }

    private static boolean isOneWord(Sentence sentence, int from, int to) {
        int index = from + 1;
        while (index <= to && isTied(sentence, index)) {
            index++;
        }
        return index > to;
    }

    /** Whether no blank stands before the token. */
    private static boolean isTied(Sentence sentence, int index) {
        List<Lexeme> words = sentence.words();
        return index > 0
                && index < words.size()
                && words.get(index - 1).end() == words.get(index).start();
    }

    private static Optional<Character> among(String signs, Sentence sentence, int index) {
        return signs.chars()
                .mapToObj(sign -> (char) sign)
                .filter(sign -> is(sentence, index, sign))
                .findFirst();
    }

    private static boolean is(Sentence sentence, int index, char sign) {
        String text = sentence.word(index);
        return text.equals(String.valueOf(sign)) || text.equals(Typography.unexpected(sign));
    }
}
