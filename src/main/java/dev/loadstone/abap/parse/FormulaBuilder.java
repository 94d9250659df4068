package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Formula;
import dev.loadstone.abap.ast.Position;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;

/** Parses a BW formula and builds its tree. */
final class FormulaBuilder extends BwFormulaBaseVisitor<Formula> {
    private static final int MOST_DIGITS = 31;
    private static final Set<String> OPERATOR_WORDS = Set.of("AND", "OR", "NOT", "DIV", "MOD");

    private FormulaBuilder() {}

    static Formula parse(String text) {
        CommonTokenStream tokens = new CommonTokenStream(new BwFormulaLexer(CharStreams.fromString(text)));
        tokens.fill();
        check(tokens.getTokens());
        BwFormulaParser parser = new BwFormulaParser(tokens);
        parser.removeErrorListeners();
        parser.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> source,
                    Object symbol,
                    int line,
                    int column,
                    String message,
                    RecognitionException cause) {
                throw new ParseAborted(unexpected(tokens.getTokens(), (Token) symbol));
            }
        });
        return new FormulaBuilder().visit(parser.formula().term());
    }

    private static void check(List<Token> tokens) {
        if (tokens.size() > ParserLimits.TOKENS_PER_STATEMENT) {
            throw ParserLimits.exceeded(
                    Position.START,
                    "A formula may have at most %,d words and signs.",
                    ParserLimits.TOKENS_PER_STATEMENT);
        }
        int operators = 0;
        int depth = 0;
        for (Token token : tokens) {
            String text = upper(token);
            if (token.getType() == BwFormulaLexer.OTHER) {
                throw new ParseAborted(CodeProblem.syntax(at(token), complaint(token.getText())));
            }
            depth += nesting(token);
            operators += OPERATOR_WORDS.contains(text) || text.matches("[-+*/&<>=]+") ? 1 : 0;
            if (depth > ParserLimits.FORMULA_DEPTH) {
                throw ParserLimits.exceeded(
                        at(token), "Parentheses may be nested at most %d deep.", ParserLimits.FORMULA_DEPTH);
            } else if (operators > ParserLimits.OPERATORS_PER_STATEMENT) {
                throw ParserLimits.exceeded(
                        at(token), "A formula may have at most %d operators.", ParserLimits.OPERATORS_PER_STATEMENT);
            }
        }
    }

    private static String complaint(String character) {
        if (Typography.plain(character.charAt(0)) != character.charAt(0)) {
            return Typography.complaint(character.charAt(0));
        }
        return switch (character) {
            case "'" -> "This text has no closing quote (') on its line.";
            case "\"" -> "A formula writes text in single quotes (').";
            default -> Typography.unexpected(character.codePointAt(0));
        };
    }

    private static CodeProblem unexpected(List<Token> tokens, Token found) {
        List<Token> before = tokens.subList(0, found.getTokenIndex());
        Token last = before.isEmpty() ? null : before.get(before.size() - 1);
        boolean afterValue = last != null
                && !OPERATOR_WORDS.contains(upper(last))
                && !upper(last).matches("[-+*/&<>=(,.]+");
        String expected = !afterValue
                ? "a value"
                : before.stream().mapToInt(FormulaBuilder::nesting).sum() > 0
                        ? "an operator, \",\" or \")\""
                        : "an operator";
        String shown =
                found.getType() == Token.EOF ? "the end of the formula" : SentenceParser.shorten(found.getText());
        return CodeProblem.syntax(at(found), "Expected " + expected + ", but found " + shown + ".");
    }

    private static int nesting(Token token) {
        return ParseTrees.is(token, "(") ? 1 : ParseTrees.is(token, ")") ? -1 : 0;
    }

    private static Position at(Token token) {
        return new Position(token.getLine(), token.getCharPositionInLine() + 1);
    }

    private static String upper(Token token) {
        return token.getText().toUpperCase(Locale.ROOT);
    }

    @Override
    public Formula visitBinary(BwFormulaParser.BinaryContext tree) {
        return new Formula.Binary(at(tree.getStart()), upper(tree.operator), visit(tree.term(0)), visit(tree.term(1)));
    }

    @Override
    public Formula visitUnary(BwFormulaParser.UnaryContext tree) {
        Formula operand = visit(tree.term());
        return ParseTrees.is(tree.operator, "+")
                ? operand
                : new Formula.Unary(at(tree.operator), upper(tree.operator), operand);
    }

    @Override
    public Formula visitParentheses(BwFormulaParser.ParenthesesContext tree) {
        return visit(tree.term());
    }

    @Override
    public Formula visitCall(BwFormulaParser.CallContext tree) {
        return new Formula.Call(at(tree.getStart()), upper(tree.getStart()), ParseTrees.each(tree.term(), this::visit));
    }

    @Override
    public Formula visitField(BwFormulaParser.FieldContext tree) {
        return new Formula.FieldName(
                at(tree.getStart()), ParseTrees.optional(tree.lookup, FormulaBuilder::upper), upper(tree.field));
    }

    @Override
    public Formula visitNumeral(BwFormulaParser.NumeralContext tree) {
        if (tree.getText().replace(".", "").length() > MOST_DIGITS) {
            throw ParserLimits.exceeded(at(tree.getStart()), "A number may have at most %d digits.", MOST_DIGITS);
        }
        return new Formula.Numeral(at(tree.getStart()), new BigDecimal(tree.getText()));
    }

    @Override
    public Formula visitQuoted(BwFormulaParser.QuotedContext tree) {
        String quoted = tree.getText();
        return new Formula.Text(
                at(tree.getStart()), quoted.substring(1, quoted.length() - 1).replace("''", "'"));
    }
}
