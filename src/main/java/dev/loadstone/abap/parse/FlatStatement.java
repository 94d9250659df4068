package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** A statement before blocks are nested. It has no tree if it is faulty, and then its problem has been reported. */
record FlatStatement(Sentence sentence, @Nullable ParserRuleContext tree) {
    private static final int LINES_TRIED = 3;
    private static final Set<String> DECLARERS = Set.of("DATA", "CLASS-DATA", "STATICS", "CONSTANTS", "TYPES");

    /** The word by which blocks open, divide and close. Those of a structure are BEGIN OF and END OF. */
    String role() {
        String keyword = sentence.keyword();
        if (DECLARERS.contains(keyword) && sentence.word(2).equals("OF")) {
            return sentence.word(1) + " OF";
        } else if (tree instanceof AbapParser.NoEffectContext) {
            return "";
        }
        return keyword.equals("CATCH") && sentence.word(1).equals("SYSTEM-EXCEPTIONS")
                ? "CATCH SYSTEM-EXCEPTIONS"
                : keyword;
    }

    static List<FlatStatement> parseAll(List<Sentence> sentences, SentenceParser parser, ProblemCollector problems) {
        List<FlatStatement> parts = new ArrayList<>();
        for (Sentence sentence : CheckKeyword.resolved(sentences)) {
            problems.stopIfTooMany(sentence.at());
            try {
                parts.add(new FlatStatement(sentence, parser.parse(sentence)));
            } catch (ParseAborted rejection) {
                List<FlatStatement> halves = atMissingPeriod(sentence, rejection.problem(), parser);
                if (halves.isEmpty()) {
                    problems.add(rejection.problem());
                    parts.add(new FlatStatement(sentence, null));
                } else {
                    List<Lexeme> first = halves.get(0).sentence.words();
                    problems.add(CodeProblem.syntax(
                            first.get(first.size() - 1).at(),
                            "Expected a period at the end of this statement, but found the next statement."));
                    parts.addAll(halves);
                }
            }
        }
        return parts;
    }

    /** The two sound statements that a faulty one is, if all that it lacks is a period at the end of a line. */
    private static List<FlatStatement> atMissingPeriod(Sentence sentence, CodeProblem problem, SentenceParser parser) {
        List<Lexeme> words = sentence.words();
        int tried = problem.kind() == CodeProblem.Kind.SYNTAX ? 0 : LINES_TRIED;
        for (int index = words.size() - 1; index > 0 && tried < LINES_TRIED; index--) {
            int line = words.get(index).at().line();
            if (line > words.get(index - 1).at().line() && line <= problem.at().line()) {
                try {
                    Sentence first = sentence.before(index);
                    Sentence second = sentence.from(index);
                    return List.of(
                            new FlatStatement(first, parser.parse(first)),
                            new FlatStatement(second, parser.parse(second)));
                } catch (ParseAborted stillFaulty) {
                    tried++;
                }
            }
        }
        return List.of();
    }
}
