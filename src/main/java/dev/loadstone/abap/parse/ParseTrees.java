package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Small helps for reading ANTLR's parse trees, in which an absent part is null. */
final class ParseTrees {
    private ParseTrees() {}

    static Position at(ParserRuleContext part) {
        return at(part.getStart());
    }

    static Position at(Token token) {
        return new Position(token.getLine(), token.getCharPositionInLine());
    }

    static Identifier name(ParserRuleContext part) {
        return part instanceof AbapParser.ColumnContext column && column.dynamic() != null
                ? DynamicBuilder.column(column.dynamic())
                : new Identifier(at(part), part.getText());
    }

    static Identifier name(Token token) {
        return new Identifier(at(token), token.getText());
    }

    static @Nullable Identifier optionalName(@Nullable ParserRuleContext part) {
        return part == null ? null : name(part);
    }

    static List<Identifier> names(List<? extends ParserRuleContext> parts) {
        return each(parts, ParseTrees::name);
    }

    static <P, R> List<R> each(List<P> parts, Function<P, R> build) {
        return parts.stream().map(build).toList();
    }

    static <P, R> @Nullable R optional(@Nullable P part, Function<P, R> build) {
        return part == null ? null : build.apply(part);
    }

    static boolean is(@Nullable Token token, String keyword) {
        return token != null && token.getText().equals(keyword);
    }

    /** The one use of an addition, if any. */
    static <P extends ParserRuleContext> @Nullable P once(List<P> uses) {
        if (uses.size() > 1) {
            throw ParseAborted.syntax(
                    uses.get(1), "This addition repeats or contradicts an earlier one in the statement.");
        }
        return uses.isEmpty() ? null : uses.get(0);
    }

    static <P extends ParserRuleContext> @Nullable P once(List<P> parts, Predicate<P> which) {
        return once(parts.stream().filter(which).toList());
    }

    static int smallNumber(Token digits) {
        if (digits.getText().length() > 9) {
            throw new ParseAborted(
                    CodeProblem.syntax(at(digits), "The number " + digits.getText() + " is too large here."));
        }
        return Integer.parseInt(digits.getText());
    }
}
