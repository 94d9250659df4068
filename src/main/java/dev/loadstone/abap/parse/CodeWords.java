package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

/** Lists the tokens of a text that can hold a name. */
public final class CodeWords {

    private static final Pattern INTERFACE_COMMENT = Pattern.compile("(?m)^\\*\"");

    private CodeWords() {}

    /** With those in the comment that holds a function module's interface, and without those of other comments. */
    public static List<CodeWord> ofAbap(String text) {
        try {
            return scan(text);
        } catch (ParseAborted unreadable) {
            return List.of();
        }
    }

    private static List<CodeWord> scan(String text) {
        List<CodeWord> words = new ArrayList<>();
        List<Lexeme> statement = new ArrayList<>();
        boolean inMacro = false;
        for (Lexeme token : Scanner.scan(text, new ProblemCollector())) {
            statement.add(token);
            if (token.type() == AbapParser.PERIOD) {
                Lexeme first = statement.get(0);
                inMacro &= !text.regionMatches(true, first.start(), "END-OF-DEFINITION", 0, 17);
                add(statement, inMacro ? CodeWord.Kind.WORD_IN_MACRO : CodeWord.Kind.WORD, words);
                inMacro |= first.is("DEFINE");
                if (first.is("FUNCTION")) {
                    add(interfaceAfter(token, text), CodeWord.Kind.WORD, words);
                }
                statement.clear();
            }
        }
        words.sort(Comparator.comparingInt(CodeWord::start));
        return words;
    }

    private static List<Lexeme> interfaceAfter(Lexeme period, String text) {
        List<String> lines = List.of(text.split("\n", -1));
        int first = period.at().line();
        long count = lines.stream()
                .skip(first)
                .takeWhile(line -> line.isBlank() || line.startsWith("*\""))
                .count();
        return Scanner.scan(INTERFACE_COMMENT.matcher(text).replaceAll("  "), new ProblemCollector()).stream()
                .filter(token -> token.at().line() > first && token.at().line() <= first + count)
                .toList();
    }

    private static void add(List<Lexeme> statement, CodeWord.Kind kind, List<CodeWord> words) {
        for (Lexeme token : statement) {
            int quote = token.type() == AbapParser.TEXT || token.type() == AbapParser.STRING ? 1 : 0;
            if (token.isWord() || token.isLiteral()) {
                words.add(new CodeWord(
                        token.isWord() ? kind : CodeWord.Kind.LITERAL,
                        token.start() + quote,
                        token.end() - quote,
                        token.at(),
                        statement.getFirst().at().line(),
                        statement.getLast().at().line()));
            }
        }
    }

    /** The names of fields, without those of functions and lookups. Each has the position of its lookup, if any. */
    public static List<CodeWord> ofFormula(String text) {
        List<? extends Token> tokens = new BwFormulaLexer(CharStreams.fromString(text)).getAllTokens();
        List<CodeWord> words = new ArrayList<>();
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            String next = index + 1 < tokens.size() ? tokens.get(index + 1).getText() : "";
            if (token.getType() != BwFormulaLexer.TEXT && !next.equals("(") && !next.equals(".")) {
                Token first = index > 1 && tokens.get(index - 1).getText().equals(".") ? tokens.get(index - 2) : token;
                // The lexer counts code points.
                int start = text.offsetByCodePoints(0, token.getStartIndex());
                words.add(new CodeWord(
                        CodeWord.Kind.WORD,
                        start,
                        start + token.getText().length(),
                        new Position(first.getLine(), first.getCharPositionInLine() + 1),
                        1,
                        tokens.getLast().getLine()));
            }
        }
        return words;
    }
}
