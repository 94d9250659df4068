package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** ABAP that is valid but does not run here, each with its reason. */
final class UnsupportedStatements {
    private static final String WRITES = "a routine cannot write to the database.";
    private static final String OUTSIDE = "a routine reaches only its package and the stores.";
    private static final String DYNAMIC = "a routine cannot make or choose code while it runs.";
    private static final String EVENTS = "classes have no events. Call the method instead.";
    private static final Map<String, String> STATEMENTS = new LinkedHashMap<>();
    private static final Map<String, String> ADDITIONS = new LinkedHashMap<>();
    private static final String NOT_DYNAMIC = "A dynamic name or clause in parentheses is not supported in this place.";
    private static final Set<String> WITH_DYNAMIC_NAMES =
            Set.of("ASSIGN", "AT", "CALL", "CREATE", "PERFORM", "SORT", "READ", "DELETE", "MODIFY");
    private static final Set<String> BEFORE_PLAIN_PARENTHESIS =
            Set.of("IN", "INTO", "COUNT", "SUM", "MIN", "MAX", "AVG", "WRITE", "AT", "/");

    static {
        refuse(STATEMENTS, WRITES, "UPDATE, DELETE FROM, INSERT INTO");
        refuse(
                STATEMENTS,
                "a load is one transaction, which Loadstone ends.",
                "COMMIT WORK, COMMIT, ROLLBACK WORK, ROLLBACK");
        refuse(
                STATEMENTS,
                "a routine cannot use files. Stage the file as a source.",
                "OPEN DATASET, READ DATASET, CLOSE DATASET, DELETE DATASET, GET DATASET, SET DATASET, TRUNCATE DATASET, TRANSFER");
        refuse(STATEMENTS, "native SQL cannot run. Use an Open SQL SELECT.", "EXEC SQL");
        refuse(STATEMENTS, "use SELECT ... ENDSELECT or PACKAGE SIZE.", "OPEN CURSOR, FETCH, CLOSE CURSOR");
        refuse(
                STATEMENTS,
                "only EXPORT ... TO MEMORY ID and IMPORT ... FROM MEMORY ID run, without further additions.",
                "EXPORT, IMPORT, GET PARAMETER, SET PARAMETER");
        refuse(STATEMENTS, DYNAMIC, "GENERATE, INSERT REPORT, READ REPORT, DELETE REPORT, SYNTAX-CHECK");
        refuse(
                STATEMENTS,
                OUTSIDE,
                "SUBMIT, CALL TRANSACTION, CALL SCREEN, CALL SELECTION-SCREEN, CALL DIALOG, CALL BADI,"
                        + " GET BADI, CALL CUSTOMER-FUNCTION, CALL DATABASE, RECEIVE, AUTHORITY-CHECK, WAIT FOR, WAIT UNTIL, LEAVE, SYSTEM-CALL");
        refuse(
                STATEMENTS,
                "a routine has no screen.",
                "PARAMETERS, PARAMETER, SELECT-OPTIONS, SELECTION-SCREEN,"
                        + " NEW-PAGE, TOP-OF-PAGE, INITIALIZATION, HIDE, POSITION, SET PF-STATUS, SET TITLEBAR");
        refuse(STATEMENTS, EVENTS, "EVENTS, CLASS-EVENTS, RAISE EVENT, SET HANDLER");
        refuse(STATEMENTS, "use CATCH ... INTO, and raise the exception again.", "CLEANUP INTO");
        refuse(
                STATEMENTS,
                "",
                "CALL TRANSFORMATION, PROVIDE, FIELD-GROUPS, EXTRACT, LOCAL, RESUME, STOP, LOG-POINT,"
                        + " SET LOCALE, GET LOCALE, SET COUNTRY, SET LANGUAGE, CONVERT TEXT, CONVERT UTCLONG,"
                        + " DESCRIBE DISTANCE, ADD-CORRESPONDING, SUBTRACT-CORRESPONDING, MULTIPLY-CORRESPONDING,"
                        + " DIVIDE-CORRESPONDING, TYPES BEGIN OF MESH, RAISE SHORTDUMP, WITH,"
                        + " ENHANCEMENT-POINT, LOAD-OF-PROGRAM, MODULE, ASSERT ID, ASSERT FIELDS");
        refuse(
                ADDITIONS,
                "a routine cannot call other systems (RFC) or start tasks.",
                "DESTINATION, STARTING NEW TASK, IN BACKGROUND, IN UPDATE TASK");
        refuse(ADDITIONS, "name a library after it.", "IN PROGRAM");
        refuse(ADDITIONS, WRITES, "FROM TABLE, ON COMMIT, ON ROLLBACK");
        refuse(ADDITIONS, OUTSIDE, "CONNECTION");
        refuse(ADDITIONS, "use NOT EXISTS.", "EXCEPT SELECT");
        refuse(ADDITIONS, "use CREATE DATA, and select into a field symbol.", "INTO NEW, TABLE NEW");
        refuse(ADDITIONS, EVENTS, "FOR EVENT");
        refuse(ADDITIONS, "it cannot be combined with a dynamic class or TYPE HANDLE.", "AREA HANDLE");
        refuse(
                ADDITIONS,
                "",
                "IN BYTE MODE, CASTING, INCREMENT, SORTED BY, CODE PAGE, COMMON PART, BOXED, DAYLIGHT SAVING TIME,"
                        + " PERCENTAGE, ELSE UNASSIGN, OCCURS, INTERSECT, OVER (, CAST, FOR TESTING, DATA VALUES,"
                        + " LOCAL FRIENDS, PARTIALLY IMPLEMENTED");
    }

    private UnsupportedStatements() {}

    private static void refuse(Map<String, String> table, String reason, String phrases) {
        for (String phrase : phrases.split(", ", -1)) {
            table.put(phrase, phrase + " is not supported" + (reason.isEmpty() ? "." : ": " + reason));
        }
    }

    /** Whether a word such as SELECT-OPTIONS is a keyword, which the grammar does not know, and no component. */
    static boolean isHyphenatedKeyword(String word) {
        return STATEMENTS.containsKey(word) || STATEMENTS.containsKey("CALL " + word) || ADDITIONS.containsKey(word);
    }

    /** Rejects what is refused even though the grammar might read it as something else. */
    static void checkBeforeParsing(Sentence sentence) {
        for (int index = 0; index < sentence.words().size(); index++) {
            Lexeme word = sentence.words().get(index);
            if (isDynamic(sentence, index) && !mayBeDynamic(sentence, index)) {
                throw new ParseAborted(CodeProblem.unsupported(word.at(), NOT_DYNAMIC));
            }
        }
    }

    /** Why a statement that the grammar cannot read is refused, if it is known ABAP. */
    static Optional<CodeProblem> explain(Sentence sentence, int failedAt) {
        String keyword = sentence.keyword();
        for (Map.Entry<String, String> entry : STATEMENTS.entrySet()) {
            if (!keyword.isEmpty() && sentence.has(0, entry.getKey())) {
                return Optional.of(CodeProblem.unsupported(sentence.at(), entry.getValue()));
            }
        }
        for (Map.Entry<String, String> entry : ADDITIONS.entrySet()) {
            int index = sentence.find(entry.getKey());
            if (index > 0
                    && Math.abs(index - failedAt) <= 2
                    && sentence.words().get(index - 1).type() != AbapParser.DASH) {
                return Optional.of(
                        CodeProblem.unsupported(sentence.words().get(index).at(), entry.getValue()));
            }
        }
        if (IntStream.rangeClosed(failedAt - 1, failedAt)
                .anyMatch(index -> index >= 0 && index < sentence.words().size() && isDynamic(sentence, index))) {
            return Optional.of(CodeProblem.unsupported(sentence.at(), NOT_DYNAMIC));
        }
        return byShape(sentence).map(message -> CodeProblem.unsupported(sentence.at(), message));
    }

    private static Optional<String> byShape(Sentence sentence) {
        String keyword = sentence.keyword();
        if (keyword.equals("INSERT") && sentence.has(2, "FROM")) {
            return Optional.of("INSERT ... FROM is not supported: " + WRITES);
        } else if (keyword.equals("ASSIGN") && sentence.find("TO") > 0 && hasOldAssignAddition(sentence)) {
            return Optional.of("ASSIGN with RANGE, or with TYPE or DECIMALS but no CASTING, is not supported.");
        } else if (keyword.equals("CALL")
                && sentence.words().size() > 1
                && sentence.word(1).isEmpty()) {
            return Optional.of("A call of a system function is not supported: " + OUTSIDE);
        }
        return Optional.empty();
    }

    /** Whether the grammar can tell if a dynamic name belongs there. Elsewhere it might take it for a value. */
    private static boolean mayBeDynamic(Sentence sentence, int open) {
        return WITH_DYNAMIC_NAMES.contains(sentence.keyword())
                || sentence.word(open - 1).equals("WHERE")
                || (sentence.before(Math.max(1, open)).find("[") >= 0
                        && sentence.from(open).find(") =") >= 0);
    }

    private static boolean hasOldAssignAddition(Sentence assign) {
        return assign.find("RANGE") > assign.find("TO")
                || Set.of("TYPE", "DECIMALS").contains(assign.word(assign.find("TO") + 2));
    }

    /** {@code (name)} without blanks inside, where ABAP takes a name or clause from the variable's content. */
    private static boolean isDynamic(Sentence sentence, int open) {
        List<Lexeme> words = sentence.words();
        if (words.get(open).type() != Keywords.typeOf("(")
                || sentence.keyword().equals("SELECT")
                || BEFORE_PLAIN_PARENTHESIS.contains(sentence.word(open - 1))) {
            return false;
        }
        for (int index = open + 1; index < words.size(); index++) {
            Lexeme word = words.get(index);
            if (word.start() != words.get(index - 1).end()) {
                return false;
            } else if (word.is(")")) {
                return index > open + 1;
            } else if (!word.isWord()
                    && !word.isLiteral()
                    && word.type() != AbapParser.DASH
                    && word.type() != AbapParser.FIELD_SYMBOL) {
                return false;
            }
        }
        return false;
    }
}
