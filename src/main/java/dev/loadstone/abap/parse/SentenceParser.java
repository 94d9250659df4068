package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.model.value.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Runs the grammar on one statement: the quick way first, and only if that fails the exact way, which can say why. */
final class SentenceParser {
    private static final int MOST_REMEMBERED_STATES = 20_000;
    private static final int MOST_RETRIES = 50;
    private static final int LONGEST_SHOWN = 40;
    private static final Set<String> STATEMENT_STARTS = Keywords.statementStarts();

    /** What ANTLR learns about look-ahead. It is shared for speed, and dropped when odd input has made it large. */
    private static volatile DFA[] sharedDecisions = freshDecisions();

    private final DFA[] decisions = currentDecisions();
    private final AbapParser parser = new AbapParser(new CommonTokenStream(new ListTokenSource(List.of())));

    /** Where the last statement failed once its keywords had been tried as names. */
    private int furthestWithNames;

    SentenceParser() {
        parser.removeErrorListeners();
    }

    private static DFA[] currentDecisions() {
        if (Arrays.stream(sharedDecisions)
                        .mapToInt(decision -> decision.states.size())
                        .sum()
                > MOST_REMEMBERED_STATES) {
            sharedDecisions = freshDecisions();
        }
        return sharedDecisions;
    }

    private static DFA[] freshDecisions() {
        return IntStream.range(0, AbapParser._ATN.getNumberOfDecisions())
                .mapToObj(decision -> new DFA(AbapParser._ATN.getDecisionState(decision), decision))
                .toArray(DFA[]::new);
    }

    /** The statement's parse tree. */
    ParserRuleContext parse(Sentence sentence) {
        for (Lexeme word : sentence.words()) {
            if (word.type() == AbapParser.INVALID) {
                throw new ParseAborted(
                        RareCharacters.explain(sentence, sentence.words().indexOf(word))
                                .orElseGet(() -> CodeProblem.syntax(word.at(), word.text())));
            }
        }
        ParserLimits.checkStatement(sentence.words());
        UnsupportedStatements.checkBeforeParsing(sentence);
        return parse(DynamicSqlTokens.marked(sentence), AbapParser::sentence).getChild(ParserRuleContext.class, 0);
    }

    <T extends ParserRuleContext> T parse(Sentence sentence, Function<AbapParser, T> rule) {
        List<Lexeme> words = withAssignedNames(sentence);
        T tree = attempt(words, sentence.end(), rule, PredictionMode.SLL, new BailErrorStrategy());
        ExpectedTokens failure = new ExpectedTokens();
        tree = tree != null ? tree : attempt(words, sentence.end(), rule, PredictionMode.LL, failure);
        if (tree != null) {
            return tree;
        }
        tree = withKeywordsAsNames(words, sentence.end(), rule, failure.furthest(), 0);
        if (tree == null) {
            throw new ParseAborted(explain(sentence, failure.furthest())
                    .or(() -> explain(sentence, furthestWithNames))
                    .orElseGet(() -> describe(sentence, failure)));
        }
        return tree;
    }

    /** For a part of a statement, whose first word is no statement's keyword. */
    <T extends ParserRuleContext> T parseClause(Sentence clause, Function<AbapParser, T> rule) {
        List<Lexeme> words = withAssignedNames(clause);
        ExpectedTokens failure = new ExpectedTokens();
        T tree = attempt(words, clause.end(), rule, PredictionMode.SLL, new BailErrorStrategy());
        tree = tree != null ? tree : attempt(words, clause.end(), rule, PredictionMode.LL, failure);
        tree = tree != null ? tree : withKeywordsAsNames(words, clause.end(), rule, failure.furthest(), 0);
        if (tree == null) {
            String found = failure.furthest() < words.size()
                    ? shorten(words.get(failure.furthest()).text())
                    : "the end";
            throw new ParseAborted(
                    CodeProblem.syntax(clause.at(), "Expected " + failure.inWords() + ", but found " + found + "."));
        }
        return tree;
    }

    private static Optional<CodeProblem> explain(Sentence sentence, int failedAt) {
        return UnsupportedStatements.explain(sentence, failedAt)
                .or(() -> RareStatements.explain(sentence, failedAt))
                .or(() -> RareCharacters.explain(sentence, failedAt));
    }

    /** A keyword before an equals sign is a name: no keyword that the grammar reserves stands there. */
    private static List<Lexeme> withAssignedNames(Sentence sentence) {
        List<Lexeme> words = new ArrayList<>(sentence.words());
        for (int index = 0; index < words.size(); index++) {
            if (Keywords.isReserved(words.get(index).type())
                    && sentence.word(index + 1).equals("=")) {
                words.set(index, words.get(index).as(AbapParser.NAME));
            }
        }
        return words;
    }

    /** Takes the keyword at which parsing failed, or the one before it, for a name, as long as that leads further. */
    private <T extends ParserRuleContext> @Nullable T withKeywordsAsNames(
            List<Lexeme> words, Position end, Function<AbapParser, T> rule, int failedAt, int retries) {
        furthestWithNames = failedAt;
        for (int index = Math.min(failedAt, words.size() - 1); index >= Math.max(0, failedAt - 1); index--) {
            if (retries < MOST_RETRIES && Keywords.isReserved(words.get(index).type())) {
                List<Lexeme> changed = new ArrayList<>(words);
                changed.set(index, words.get(index).as(AbapParser.NAME));
                ExpectedTokens failure = new ExpectedTokens();
                T tree = attempt(changed, end, rule, PredictionMode.LL, failure);
                if (tree != null) {
                    return tree;
                } else if (failure.furthest() > failedAt) {
                    return withKeywordsAsNames(changed, end, rule, failure.furthest(), retries + 1);
                }
            }
        }
        return null;
    }

    private <T extends ParserRuleContext> @Nullable T attempt(
            List<Lexeme> words,
            Position end,
            Function<AbapParser, T> rule,
            PredictionMode mode,
            ANTLRErrorStrategy errors) {
        List<Token> tokens = new ArrayList<>(words.size() + 1);
        words.forEach(word -> tokens.add(token(word.type(), word.text(), word.at())));
        tokens.add(token(Token.EOF, "", end));
        parser.setErrorHandler(errors);
        parser.setInterpreter(new ParserATNSimulator(parser, AbapParser._ATN, decisions, new PredictionContextCache()) {
            @Override
            protected NoViableAltException noViableAlt(
                    TokenStream input, ParserRuleContext outer, ATNConfigSet ways, int start) {
                if (errors instanceof ExpectedTokens expectations) {
                    expectations.deadEnd(input.index(), ways);
                }
                return super.noViableAlt(input, outer, ways, start);
            }
        });
        parser.getInterpreter().setPredictionMode(mode);
        parser.setTokenStream(new CommonTokenStream(new ListTokenSource(tokens)));
        try {
            return rule.apply(parser);
        } catch (ParseCancellationException failed) {
            return null;
        }
    }

    private static Token token(int type, String text, Position at) {
        CommonToken token = new CommonToken(type, text);
        token.setLine(at.line());
        token.setCharPositionInLine(at.column());
        return token;
    }

    private static CodeProblem describe(Sentence sentence, ExpectedTokens failure) {
        String keyword = sentence.keyword();
        if (failure.furthest() <= 1 && !keyword.isEmpty() && !STATEMENT_STARTS.contains(keyword)) {
            // No statement has an underscore, but most macros do.
            if (keyword.contains("_") && sentence.find("=") < 0) {
                return CodeProblem.unknownName(
                        sentence.words().get(0).at(),
                        "Unknown statement or macro " + shorten(keyword)
                                + ". A macro must be defined in the text that uses it.",
                        keyword);
            }
            return CodeProblem.syntax(
                    sentence.words().get(0).at(),
                    "Expected a statement, but found " + shorten(keyword) + "."
                            + Spelling.hint(keyword, STATEMENT_STARTS));
        }
        String expected = failure.furthest() == 0 ? "a statement" : failure.inWords();
        if (failure.furthest() >= sentence.words().size()) {
            return CodeProblem.syntax(sentence.end(), "Expected " + expected + ", but found the end of the statement.");
        }
        Lexeme found = sentence.words().get(failure.furthest());
        String shown = found.isLiteral()
                ? "'" + shorten(found.text()) + "'"
                : found.isWord() ? shorten(found.text()) : "\"" + shorten(found.text()) + "\"";
        return CodeProblem.syntax(found.at(), "Expected " + expected + ", but found " + shown + ".");
    }

    static String shorten(String text) {
        return text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "...";
    }
}
