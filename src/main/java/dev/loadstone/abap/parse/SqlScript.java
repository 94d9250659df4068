package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Position;
import java.util.List;

/** Recognizes the routines that BW runs in HANA. They are not ABAP, so none of their text is read as such. */
final class SqlScript {
    static final String REFUSAL =
            "SQLScript (AMDP) is not supported: write the routine in ABAP, or as rules and lookups.";

    private SqlScript() {}

    /** Whether the statement is followed by SQLScript, up to ENDMETHOD. */
    static boolean begins(List<Lexeme> words) {
        return words.get(0).is("METHOD") && new Sentence(words, Position.START, Position.START).find("BY DATABASE") > 0;
    }

    /** Refuses a body that was copied without its METHOD. It reads its package as {@code :intab}. */
    static void refuseBareBody(List<Lexeme> tokens) {
        for (int index = 2; index < tokens.size(); index++) {
            Lexeme first = tokens.get(index - 2);
            Lexeme second = tokens.get(index - 1);
            if (first.is("BY") && second.is("DATABASE")) {
                return;
            } else if (first.is("FROM")
                    && second.type() == AbapParser.COLON
                    && second.end() == tokens.get(index).start()
                    && first.end() != second.start()
                    && tokens.get(index).is("INTAB")) {
                throw new ParseAborted(CodeProblem.unsupported(second.at(), REFUSAL));
            }
        }
    }
}
