package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.model.value.Spelling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks over the statements, knowing which blocks are open, and reports what does not match. */
final class BlockCursor {
    private static final Map<String, String> OPENERS = Map.ofEntries(
            Map.entry("ELSEIF", "IF"),
            Map.entry("ELSE", "IF"),
            Map.entry("WHEN", "CASE"),
            Map.entry("CATCH", "TRY"),
            Map.entry("CLEANUP", "TRY"),
            Map.entry("END OF", "BEGIN OF"),
            Map.entry("ENDIF", "IF"),
            Map.entry("ENDCASE", "CASE"),
            Map.entry("ENDDO", "DO"),
            Map.entry("ENDWHILE", "WHILE"),
            Map.entry("ENDTRY", "TRY"),
            Map.entry("ENDLOOP", "LOOP"),
            Map.entry("ENDAT", "AT"),
            Map.entry("ENDON", "ON CHANGE OF"),
            Map.entry("ENDSELECT", "SELECT loop"),
            Map.entry("ENDFORM", "FORM"),
            Map.entry("ENDFUNCTION", "FUNCTION"),
            Map.entry("ENDMETHOD", "METHOD"),
            Map.entry("ENDCLASS", "CLASS"),
            Map.entry("ENDCATCH", "CATCH SYSTEM-EXCEPTIONS"),
            Map.entry("ENDINTERFACE", "INTERFACE"),
            Map.entry("ENDPROVIDE", "PROVIDE"),
            Map.entry("ENDMODULE", "MODULE"));

    private final List<FlatStatement> parts;
    private final ProblemCollector problems;
    private final Deque<Set<String>> awaited = new ArrayDeque<>();
    private int index;

    /** A faulty statement may hide the word that opens or closes a block. After one, mismatches prove nothing. */
    private boolean structureUncertain;

    BlockCursor(List<FlatStatement> parts, ProblemCollector problems) {
        this.parts = parts;
        this.problems = problems;
    }

    /** Reads statements up to one of {@code stops}, or up to what an enclosing block awaits. */
    void readUntil(Set<String> stops, Consumer<FlatStatement> reader) {
        if (awaited.size() > ParserLimits.BLOCK_DEPTH) {
            throw ParserLimits.exceeded(
                    parts.get(index - 1).sentence().at(),
                    "Blocks may be nested at most %d deep.",
                    ParserLimits.BLOCK_DEPTH);
        }
        awaited.push(stops);
        while (index < parts.size() && !isAwaited(parts.get(index).role())) {
            FlatStatement part = take();
            problems.stopIfTooMany(part.sentence().at());
            if (OPENERS.containsKey(part.role())) {
                stray(part, stops);
            } else {
                reader.accept(part);
            }
        }
        awaited.pop();
    }

    private boolean isAwaited(String role) {
        return awaited.stream().anyMatch(stops -> stops.contains(role));
    }

    private void stray(FlatStatement part, Set<String> stops) {
        String closer = stops.stream()
                .filter(stop -> stop.startsWith("END"))
                .findFirst()
                .orElse("");
        mismatch(
                part,
                closer.isEmpty()
                        ? "Found " + part.role() + ", but no " + OPENERS.get(part.role()) + " is open."
                        : "Expected a statement or " + closer + ", but found " + part.role() + ".");
        structureUncertain = true;
    }

    boolean sees(String role) {
        return index < parts.size() && parts.get(index).role().equals(role);
    }

    FlatStatement take() {
        FlatStatement part = parts.get(index++);
        structureUncertain |= part.tree() == null && mayHideStructure(part.sentence());
        return part;
    }

    private static boolean mayHideStructure(Sentence sentence) {
        return sentence.keyword().equals("SELECT")
                || !Spelling.hint(sentence.word(0), OPENERS.keySet()).isEmpty()
                || (sentence.words().get(0).type() == AbapParser.NAME
                        && !sentence.keyword().isEmpty())
                || sentence.words().stream()
                        .skip(1)
                        .anyMatch(word -> OPENERS.containsKey(word.text())
                                || OPENERS.containsValue(word.text())
                                || word.is("BEGIN")
                                || word.is("END"));
    }

    /** Takes the statement that closes a block. */
    @Nullable
    FlatStatement close(FlatStatement opener, String closer) {
        if (sees(closer)) {
            return take();
        }
        String found = index < parts.size()
                ? parts.get(index).role() + " in line "
                        + Inclusions.inText(parts.get(index).sentence().at().line())
                : "the end of the code";
        mismatch(opener, "Expected " + closer + " for this " + opener.role() + ", but found " + found + ".");
        return null;
    }

    private void mismatch(FlatStatement part, String message) {
        if (!structureUncertain && part.tree() != null) {
            report(CodeProblem.syntax(part.sentence().at(), message));
        }
    }

    void report(CodeProblem problem) {
        problems.add(problem);
    }

    /** Builds from a statement's tree; null if the statement is faulty or turns out to be. */
    <T, R> @Nullable R build(FlatStatement part, Class<T> kind, Function<T, R> builder) {
        try {
            if (part.tree() != null && !kind.isInstance(part.tree())) {
                report(CodeProblem.syntax(part.sentence().at(), "This statement is incomplete or not allowed here."));
                return null;
            }
            return part.tree() == null ? null : builder.apply(kind.cast(part.tree()));
        } catch (ParseAborted rejection) {
            report(rejection.problem());
            return null;
        }
    }
}
