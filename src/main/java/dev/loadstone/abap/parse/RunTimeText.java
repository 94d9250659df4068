package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TypeSpec;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * The content of a variable in parentheses, parsed while a routine runs, within the limits of a written statement.
 *
 * @param tree null if the text is faulty, or has only blanks and comments
 */
public record RunTimeText<T>(@Nullable T tree, @Nullable CodeProblem fault) {

    public static RunTimeText<Condition> condition(String text) {
        return parse(text, AbapParser::wholeCondition, whole -> ConditionBuilder.of(whole.condition()));
    }

    public static RunTimeText<Expression> name(String text) {
        return parse(text, AbapParser::wholeName, whole -> ExpressionBuilder.of(whole.chain()));
    }

    public static RunTimeText<TypeSpec.Named> type(String text) {
        return parse(text, AbapParser::wholeType, whole -> TypeBuilder.named(whole.path(), null, null));
    }

    static <C extends ParserRuleContext, T> RunTimeText<T> parse(
            String text, Function<AbapParser, C> rule, Function<C, T> build) {
        try {
            ParserLimits.checkLength(text);
            ProblemCollector problems = new ProblemCollector();
            List<Lexeme> words = Scanner.scan(text, problems);
            for (Lexeme word : words) {
                if (word.type() == AbapParser.INVALID) {
                    problems.add(CodeProblem.syntax(word.at(), word.text()));
                }
            }
            if (!problems.inOrder().isEmpty()) {
                return new RunTimeText<>(null, problems.inOrder().getFirst());
            } else if (words.isEmpty()) {
                return new RunTimeText<>(null, null);
            }
            ParserLimits.checkStatement(words);
            Sentence clause =
                    new Sentence(words, Position.START, words.getLast().at());
            return new RunTimeText<>(build.apply(new SentenceParser().parseClause(clause, rule)), null);
        } catch (ParseAborted faulty) {
            return new RunTimeText<>(null, faulty.problem());
        }
    }
}
