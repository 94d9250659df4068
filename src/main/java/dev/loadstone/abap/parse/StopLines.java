package dev.loadstone.abap.parse;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Finds the line where a breakpoint can stop: running code reports only the first line of a statement that acts. */
public final class StopLines {
    private static final Set<String> ENDING_A_CALL = Set.of("ENDFORM", "ENDFUNCTION", "ENDMETHOD", "ENDCLASS");
    private static final Set<String> ONLY_STRUCTURING = Set.of("""
            FORM INCLUDE TYPE-POOLS PUBLIC PROTECTED PRIVATE ELSE WHEN TRY CATCH CLEANUP
            ENDIF ENDCASE ENDDO ENDWHILE ENDTRY ENDLOOP ENDAT ENDON ENDSELECT ENDCATCH""".split("\\s", -1));

    private StopLines() {}

    /** Where the statement at this line begins, or else the next one. Empty if the routine or procedure ends first. */
    public static OptionalInt find(String code, int line) {
        List<Sentence> sentences;
        try {
            ParserLimits.checkLength(code);
            sentences = SentenceSplitter.of(code, new ProblemCollector());
        } catch (ParseAborted pastLimit) {
            return OptionalInt.empty();
        }
        if (sentences.stream().anyMatch(sentence -> sentence.at().line() == line && acts(sentence))) {
            return OptionalInt.of(line);
        }
        return sentences.stream()
                .dropWhile(sentence -> sentence.end().line() < line)
                .takeWhile(sentence -> !ENDING_A_CALL.contains(sentence.keyword()))
                .filter(StopLines::acts)
                .mapToInt(sentence -> sentence.at().line())
                .findFirst();
    }

    private static boolean acts(Sentence sentence) {
        return !sentence.declares()
                && !ONLY_STRUCTURING.contains(sentence.keyword())
                && !ENDING_A_CALL.contains(sentence.keyword());
    }
}
