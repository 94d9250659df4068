package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How much code the parser takes. The limits on depth keep every later walk over the tree within the stack. */
final class ParserLimits {
    static final int CHARACTERS = 1_000_000;
    static final int TOKENS = 400_000;
    static final int TOKENS_PER_STATEMENT = 20_000;
    static final int OPERATORS_PER_STATEMENT = 500;
    static final int BRACKET_DEPTH = 32;
    static final int FORMULA_DEPTH = 64;
    static final int SELECTORS = 32;
    static final int BLOCK_DEPTH = 100;
    static final int MACRO_DEPTH = 10;
    static final int PROBLEMS = 200;

    private static final Set<String> OPERATORS = Set.of(
            "+", "-", "*", "/", "**", "&&", "DIV", "MOD", "BIT-AND", "BIT-OR", "BIT-XOR", "NOT", "EQUIV", "JOIN", "FOR",
            "UNION");

    private ParserLimits() {}

    static ParseAborted exceeded(Position at, String what, int limit) {
        return new ParseAborted(CodeProblem.unsupported(at, String.format(Locale.ROOT, what, limit)));
    }

    static void checkLength(String text) {
        if (text.length() > CHARACTERS) {
            throw exceeded(Position.START, "A routine may have at most %,d characters.", CHARACTERS);
        }
    }

    static void checkStatement(List<Lexeme> words) {
        if (words.size() > TOKENS_PER_STATEMENT) {
            throw exceeded(
                    words.get(0).at(), "A statement may have at most %,d words and signs.", TOKENS_PER_STATEMENT);
        }
        int operators = 0;
        int brackets = 0;
        int cases = 0;
        for (Lexeme word : words) {
            if (!word.isLiteral() && word.type() != AbapParser.DASH && OPERATORS.contains(word.text())) {
                operators++;
            }
            brackets = Math.max(0, brackets + (word.opens() ? 1 : word.closes() ? -1 : 0));
            cases = Math.max(0, cases + (word.is("CASE") ? 1 : word.is("END") ? -1 : 0));
            if (operators > OPERATORS_PER_STATEMENT) {
                throw exceeded(word.at(), "A statement may have at most %d operators.", OPERATORS_PER_STATEMENT);
            }
            if (brackets + cases > BRACKET_DEPTH) {
                throw exceeded(word.at(), "Brackets may be nested at most %d deep.", BRACKET_DEPTH);
            }
        }
    }
}
