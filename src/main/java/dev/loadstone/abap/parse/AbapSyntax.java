package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Statement;
import java.util.List;

/** The parser's door. No text makes it throw: whatever is wrong comes back as a problem. */
public final class AbapSyntax {
    private AbapSyntax() {}

    /** Reads a BW formula. */
    public static ParsedFormula parseFormula(String text) {
        try {
            ParserLimits.checkLength(text);
            return new ParsedFormula(FormulaBuilder.parse(text), List.of());
        } catch (ParseAborted rejection) {
            return new ParsedFormula(null, List.of(rejection.problem()));
        }
    }

    /** Reads a routine, a global part, a library or a whole program. */
    public static ParsedCode parse(String text) {
        return parse(text, IncludeSource.none());
    }

    /** With the text of each include in place of its INCLUDE statement. */
    public static ParsedCode parse(String text, IncludeSource includes) {
        return parse(text, 1, includes);
    }

    /** Reads statements that the compiler has written in place of one at that line. */
    public static ParsedCode parseAt(int line, String text) {
        return parse(text, line, IncludeSource.none());
    }

    private static ParsedCode parse(String text, int firstLine, IncludeSource includes) {
        ProblemCollector problems = new ProblemCollector();
        try {
            ParserLimits.checkLength(text);
            SentenceParser parser = new SentenceParser();
            List<FlatStatement> parts =
                    FlatStatement.parseAll(SentenceSplitter.of(text, firstLine, includes, problems), parser, problems);
            BlockCursor cursor = new BlockCursor(parts, problems);
            List<Statement> statements =
                    new BlockBuilder(cursor, new FunctionComments(text, includes, parser, problems)).all();
            return new ParsedCode(statements, problems.inOrder());
        } catch (ParseAborted pastLimit) {
            problems.add(pastLimit.problem());
            return new ParsedCode(List.of(), problems.inOrder());
        }
    }
}
