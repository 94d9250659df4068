package dev.loadstone.abap.syntax;

import java.util.List;

/** The parser's door. No text makes it throw: whatever is wrong comes back as a problem. */
public final class AbapSyntax {
    private AbapSyntax() {}

    /** Reads a BW formula. */
    public static ParsedFormula parseFormula(String text) {
        try {
            Limits.checkLength(text);
            return new ParsedFormula(FormulaBuilder.parse(text), List.of());
        } catch (Rejection rejection) {
            return new ParsedFormula(null, List.of(rejection.problem()));
        }
    }

    /** Reads a routine, a global part, a library or a whole program. */
    public static ParsedCode parse(String text) {
        Problems problems = new Problems();
        try {
            Limits.checkLength(text);
            SentenceParser parser = new SentenceParser();
            List<Part> parts = Part.parseAll(Sentences.of(text, problems), parser, problems);
            Cursor cursor = new Cursor(parts, problems);
            List<Statement> statements = new Blocks(cursor, new FunctionComments(text, parser, problems)).all();
            return new ParsedCode(statements, problems.inOrder());
        } catch (Rejection pastLimit) {
            problems.add(pastLimit.problem());
            return new ParsedCode(List.of(), problems.inOrder());
        }
    }
}
