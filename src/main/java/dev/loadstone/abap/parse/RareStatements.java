package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Valid ABAP that routines seldom have and that the grammar cannot read. It is refused by name, not called a fault. */
final class RareStatements {
    static final String BUSINESS_OBJECTS = "Business objects (RAP) and their entities are not supported.";

    /** Stands before the word at which parsing failed. */
    private static final String FAILED = "¦";

    /** How many words on each side of the failure, and at the statement's start, are looked at. */
    private static final int REACH = 8;

    private static final String SQL = "SELECT|WITH";
    private static final String DECLARER = "DATA|CLASS-DATA|STATICS|CONSTANTS|TYPES";
    private static final String ANY = ".*";

    private static final List<Opening> STATEMENTS = List.of(
            new Opening(
                    "AT (SELECTION-SCREEN|LINE-SELECTION|USER-COMMAND|PF\\d\\d)|[GS]ET (PF-STATUS|CURSOR)|BACK|CONTROLS"
                            + "|SET (SCREEN|USER-COMMAND|BLANK LINES|LEFT SCROLL-BOUNDARY|MARGIN|HOLD DATA)|DETAIL|INPUT"
                            + "|(READ|MODIFY) (CURRENT )?LINE|REFRESH CONTROL|SUPPRESS DIALOG|EXIT FROM STEP-LOOP|WINDOW"
                            + "|END-OF-PAGE|NEW-SECTION|PRINT-CONTROL|RESERVE|SCROLL LIST|DESCRIBE LIST|EDITOR-CALL"
                            + "|SKIP TO LINE|SUMMARY|SUMMING|MINIMUM|MAXIMUM|START-OF-EDITING|ULINE|NEW-LINE|FORMAT"
                            + "|CALL SUBSCREEN|(DELETE|GENERATE) DYNPRO",
                    "%s is not supported in this form: a routine has no screen."),
            new Opening(
                    "CALL METHOD OF|[GS]ET PROPERTY|FREE OBJECT|COMMUNICATION|(READ|INSERT|DELETE) TEXTPOOL"
                            + "|SET UPDATE TASK|SET RUN TIME|EXIT FROM SQL|LOAD REPORT|SCAN ABAP-SOURCE|SYSTEM-EXIT"
                            + "|TRACE-ENTRY|VERIFICATION-MESSAGE|CONVERT ID|CALL(?= \\S+ ID )",
                    "%s is not supported: a routine reaches only its package and the stores."),
            new Opening(
                    "NODES|INFOTYPES|REJECT|PUT|CONTEXTS|SUPPLY|DEMAND|RP(-\\w+)+|GET(?= \\S+( LATE| FIELDS| $))",
                    "%s is not supported: there are no logical databases, infotypes or contexts. Use a SELECT."),
            new Opening(
                    "(READ|MODIFY|RAISE) (AUGMENTING )?ENTIT(Y|IES)(?= \\S)|GET PERMISSIONS|SET LOCKS",
                    BUSINESS_OBJECTS),
            new Opening("MERGE INTO", "%s is not supported: a routine cannot write to the database."),
            new Opening(
                    "(LOOP|SORT)(?= $)|SORT(?= (BY|AS TEXT|ASCENDING|DESCENDING|STABLE) )",
                    "%s without a table is not supported: there are no extracts. Use an internal table."),
            new Opening(
                    "ASSIGN LOCAL COPY|ASSIGN TABLE FIELD|SET ASSOCIATION|FIELDS|CLASS-POOL|INTERFACE-POOL|ENDWITH"
                            + "|(END-)?(TEST-SEAM|TEST-INJECTION|ENHANCEMENT-SECTION)|(END)?ENHANCEMENT",
                    "%s is not supported."));

    private static final List<Addition> ADDITIONS = List.of(
            new Addition("METHOD", "¦BY DATABASE", SqlScript.REFUSAL),
            new Addition("(CLASS-)?METHODS", "¦?FOR ¦?TABLE FUNCTION|¦?AMDP ¦?OPTIONS", SqlScript.REFUSAL),
            new Addition(SQL, "(FROM|JOIN) HIERARCHY\\w* ¦\\(", not("A hierarchy function")),
            new Addition(
                    SQL,
                    "(FROM|JOIN) \\S+ ¦\\(",
                    "A CDS view with parameters is not supported: load its rows into a store, and select from that."),
            new Addition(
                    SQL + "|INSERT|MODIFY|DELETE|TYPES",
                    "¦?USING ¦?(ALL )?CLIENTS? |¦?CLIENT ¦?SPECIFIED",
                    "Naming a client is not supported: the stores have none."),
            new Addition(SQL, "¦?OVER ¦?\\(", not("A window function")),
            new Addition(SQL, "STRING_AGG \\( .*¦ORDER", not("STRING_AGG with ORDER BY")),
            new Addition(
                    SQL,
                    "JOIN \\S+ (AS \\S+ )?¦(INNER|LEFT|RIGHT|JOIN) ",
                    "A join inside a join is not supported without parentheses."),
            new Addition(SQL, "NEW ¦@", not("INTO NEW")),
            new Addition(SQL, "GROUPING SETS", not("GROUPING SETS")),
            new Addition(SQL, "¦INDICATORS", not("INDICATORS")),
            new Addition(SQL, "¦WITH PRIVILEGED", not("WITH PRIVILEGED ACCESS")),
            new Addition(SQL, "¦EXTENDED RESULT", not("EXTENDED RESULT")),
            new Addition(SQL, "¦?(MANY|ONE) ¦?TO (MANY|ONE)", not("The cardinality of a join")),
            new Addition(SQL, "AVG \\( .*¦AS", not("AVG with a type")),
            new Addition(SQL, "AS \\S+ ¦~", not("A column's alias with ~")),
            new Addition(SQL, "(WHERE|AND|OR) \\( \\S+( ~ \\S+)? ¦,", not("A list of columns before IN")),
            new Addition(SQL, "\\w \\( (¦\\)|\\w+ ¦=)", not("This SQL function")),
            new Addition("INSERT|MODIFY|DELETE", "FROM (\\( ¦?SELECT|¦@)", not("Writing to the database")),
            new Addition(DECLARER, "¦(READER|WRITER|LOCATOR|LOB HANDLE) FOR", not("A LOB handle")),
            new Addition(DECLARER, "¦ASSOCIATION", not("A mesh")),
            new Addition(DECLARER, "¦VALID BETWEEN", not("VALID BETWEEN")),
            new Addition(
                    DECLARER,
                    "(VALUE|LENGTH|DECIMALS) \\S+ (READ-ONLY )?¦(TYPE|LIKE) ",
                    "TYPE or LIKE after VALUE, LENGTH or DECIMALS is not supported: put it first."),
            new Addition(
                    DECLARER,
                    "(SIZE \\S+|HEADER LINE) WITH ¦(\\S+ ){0,2}KEY",
                    "A key after INITIAL SIZE or WITH HEADER LINE is not supported: put the key first."),
            new Addition("CREATE", "OBJECT \\S+ ¦('|\\w+ $)", not("An OLE object")),
            new Addition(
                    "WRITE",
                    "¦?AS ¦?(ICON|CHECKBOX|SYMBOL|LINE)|¦(INPUT|QUICKINFO|FRAMES|RESET)|(INTENSIFIED|INVERSE|HOTSPOT) ¦=",
                    not("A list's format")),
            new Addition(
                    "WRITE", "¦?TIME ¦?ZONE|¦STYLE|¦ENVIRONMENT", not("WRITE with TIME ZONE, STYLE or ENVIRONMENT")),
            new Addition("WRITE", "TO \\S+ ¦INDEX", not("WRITE TO a table's row")),
            new Addition("WRITE", "WRITE AT \\S+ (\\( \\S+ \\) )?¦", not("WRITE AT with this position")),
            new Addition(
                    "DESCRIBE", "¦(HELP-ID|EDIT MASK|INTO) ", not("DESCRIBE FIELD with HELP-ID, EDIT MASK or INTO")),
            new Addition("REPLACE", "¦INTO \\S+ WITH", "INTO before WITH is not supported: put WITH first."),
            new Addition("ADD", "¦(THEN|FROM|GIVING) ", not("ADD of a sequence of fields")),
            new Addition("ASSIGN", "¦RANGE ", not("ASSIGN with RANGE")),
            new Addition(
                    "FIND|REPLACE", "TABLE \\S+ ¦(FROM|TO) |¦OFFSET \\S+ TO", not("A range of rows after IN TABLE")),
            new Addition("SORT", "¦<\\S+>", not("SORT BY a field symbol")),
            new Addition("SORT", "BY VALUE \\S+ ¦\\(", not("SORT BY an expression")),
            new Addition(ANY, "OF \\S+ IN ¦GROUP ", not("FOR GROUPS over the members of a group")),
            new Addition(ANY, "DISCARDING ¦DUPLICATES", not("DISCARDING DUPLICATES in a MAPPING")),
            new Addition("READ|DELETE", "KEY \\( \\S+ \\) ¦COMPONENTS", not("A key that is named at run time")),
            new Addition(
                    "MESSAGE",
                    "DISPLAY LIKE \\S+ ¦TYPE|' ¦DISPLAY LIKE \\S+ TYPE",
                    "DISPLAY LIKE before TYPE is not supported: put TYPE first."),
            new Addition("MESSAGE", "\\) ¦DISPLAY LIKE", not("MESSAGE with an expression and no TYPE")),
            new Addition("METHOD", "¦BY KERNEL", not("A kernel method")),
            new Addition("(CLASS-)?METHODS", "¦FOR DDL OBJECT", SqlScript.REFUSAL),
            new Addition(
                    "CLASS|(CLASS-)?METHODS",
                    "¦FOR (BEHAVIOR|EVENTS OF|ENTITY|MODIFY|READ|LOCK|NUMBERING|PRECHECK|VALIDAT|DETERMIN"
                            + "|(GLOBAL |INSTANCE )?(FEATURES|AUTHORIZATION))",
                    BUSINESS_OBJECTS),
            new Addition(DECLARER, "TYPE (TABLE|STRUCTURE|REQUEST|RESPONSE) ¦?FOR ", BUSINESS_OBJECTS),
            new Addition(DECLARER, "¦?WITH ¦?INDICATORS", not("WITH INDICATORS")),
            new Addition(DECLARER, "¦?WITH(OUT)? ¦?FURTHER SECONDARY", not("FURTHER SECONDARY KEYS")),
            new Addition("FIELD-SYMBOLS", "¦DEFAULT ", "DEFAULT for a field symbol is not supported: use ASSIGN."),
            new Addition("RANGES", "FOR \\S+ ¦[(+]", not("RANGES for a part of a field")),
            new Addition("CREATE", "¦INITIAL SIZE", "INITIAL SIZE is not supported in CREATE DATA: leave it out."),
            new Addition("ASSIGN", "¦- \\( ", "ASSIGN structure-(name) is not supported: use ASSIGN COMPONENT."),
            new Addition(
                    "INSERT",
                    "¦(\\S+ )+INTO \\S+ $|^INSERT (\\S+ )+¦(\\S+ ){7}",
                    not("INSERT of several fields, as into a field group,")),
            new Addition("AT", "^AT ¦(?!NEW |END )\\S+ (WITH \\S+ )?$", not("AT a field group")),
            new Addition("AT", "(NEW|END OF) \\S+ ¦[(+]", not("A part of a field as a control level")),
            new Addition("LOOP", "¦(WITH CONTROL|CURSOR) ", not("A LOOP over a screen's table")),
            new Addition(
                    "READ|MODIFY",
                    "(TRANSPORTING|COMPARING) (\\S+ )+¦[(+]",
                    not("A part of a field after TRANSPORTING or COMPARING")),
            new Addition("SORT", "\\( \\S+ ¦[(+]", not("A part of a field as a dynamic name")),
            new Addition("MOVE-CORRESPONDING", "^\\S+ EXACT ¦", not("MOVE-CORRESPONDING EXACT")),
            new Addition(
                    "MOVE-CORRESPONDING",
                    "LINES ¦EXPANDING",
                    "KEEPING before EXPANDING is not supported: put it last."),
            new Addition(
                    "SHIFT",
                    "^SHIFT \\S+ ¦DELETING",
                    "SHIFT ... DELETING is not supported without LEFT or RIGHT before it."),
            new Addition("TRANSLATE", "¦?NUMBER FORMAT", not("TRANSLATE with NUMBER FORMAT")),
            new Addition("REPLACE", "¦VERBATIM", not("VERBATIM")),
            new Addition(
                    "CONVERT",
                    "¦(FRACTIONAL|DAYLIGHT) |¦TIME ZONE .*INTO UTCLONG|¦UTCLONG",
                    not("CONVERT with UTCLONG")),
            new Addition("CONVERT", "^CONVERT TIME ¦\\S+ DATE", "TIME before DATE is not supported: put DATE first."),
            new Addition("PERFORM", "^PERFORM \\S+ ¦OF ", not("PERFORM ... OF a list of FORMs")),
            new Addition("FORM", "^FORM \\S+ ¦(DEFINITION|IMPLEMENTATION) ", not("A FORM in two parts")),
            new Addition("RETURN", "^RETURN ¦", "RETURN with a value is not supported: set the RETURNING parameter."),
            new Addition("CATCH", "SYSTEM-EXCEPTIONS .*= ¦\\w", "A constant is not supported here: write its number."),
            new Addition(SQL, "%_HINTS (\\S+ )+¦", "A hint in a variable is not supported: leave it out."),
            new Addition(
                    SQL,
                    "(CHAR|NUMC|DATS|DATN|TIMS|TIMN|DEC|CURR|QUAN|FLTP|INT[1248]|RAW|S?STRING|CUKY|UNIT|LANG) ¦'",
                    not("A typed literal")),
            new Addition(SQL, "= \\( \\( SELECT ¦", not("A subquery in double parentheses")),
            new Addition(
                    ANY,
                    "CORRESPONDING \\S+ \\( ((DEEP )?¦APPENDING|EXACT \\S+ ¦)",
                    not("CORRESPONDING with APPENDING or EXACT")),
            new Addition(ANY, "MAPPING (\\S+ )+¦DEFAULT ", not("DEFAULT in a MAPPING")),
            new Addition("BREAK-POINT", "^BREAK-POINT ¦", not("BREAK-POINT with a text")),
            new Addition(
                    ANY,
                    "NEW \\S+ \\( (\\( .*¦|¦\\(|¦?FOR |BASE ¦|\\S+ = \\S+ .*¦)",
                    "NEW with rows, FOR or BASE is not supported: write NEW type( VALUE #( ... ) )."),
            new Addition(ANY, "\\] ¦(OPTIONAL|DEFAULT) ", not("REF with OPTIONAL or DEFAULT")),
            new Addition(ANY, "\\( ¦?\\S+ ¦?= \\S+ (MAPPING|EXCEPT)", not("CORRESPONDING with a nested MAPPING")),
            new Addition(ANY, "¦INDEX INTO", not("INDEX INTO at this place of a FOR")),
            new Addition(ANY, "KEY \\S+ ¦IN ", not("FILTER with USING KEY before IN")),
            new Addition(ANY, "THROW (SHORTDUMP ¦|\\S+ \\( MESSAGE)", not("THROW with SHORTDUMP or MESSAGE")),
            new Addition(ANY, "¦\\*\\w", not("A table's second work area, such as *MARA,")));

    /** A statement that begins so. The message takes those words. */
    private record Opening(Pattern start, String message) {
        Opening(String start, String message) {
            this(Pattern.compile("(?:" + start + ")(?= )"), message);
        }
    }

    /** A statement with this keyword, whose words around the failure are so. */
    private record Addition(Pattern keyword, Pattern around, String message) {
        Addition(String keyword, String around, String message) {
            this(Pattern.compile("(?:" + keyword + ")(?= )"), Pattern.compile(around), message);
        }
    }

    private RareStatements() {}

    private static String not(String what) {
        return what + " is not supported.";
    }

    static Optional<CodeProblem> explain(Sentence sentence, int failedAt) {
        List<Lexeme> words = sentence.words();
        String start = text(words, 0, REACH, -1);
        for (Opening opening : STATEMENTS) {
            Matcher matcher = opening.start().matcher(start);
            if (matcher.lookingAt() && !start.startsWith(" =", matcher.end())) {
                return Optional.of(
                        CodeProblem.unsupported(sentence.at(), opening.message().formatted(matcher.group())));
            }
        }
        String around = text(words, Math.max(0, failedAt - REACH), failedAt + REACH, failedAt);
        return ADDITIONS.stream()
                .filter(addition -> addition.keyword().matcher(start).lookingAt()
                        && addition.around().matcher(around).find())
                .findFirst()
                .map(addition -> CodeProblem.unsupported(
                        words.get(Math.min(failedAt, words.size() - 1)).at(), addition.message()));
    }

    /** The words, each followed by a blank unless it is tied to the next. A literal is one quote. */
    private static String text(List<Lexeme> words, int from, int to, int failedAt) {
        StringBuilder text = new StringBuilder();
        for (int index = from; index < Math.min(to, words.size()); index++) {
            Lexeme word = words.get(index);
            Lexeme next = words.get(Math.min(index + 1, words.size() - 1));
            boolean tied = word.type() == AbapParser.DASH
                    || next.type() == AbapParser.DASH
                    || (word.is("*") && next.start() == word.end());
            text.append(index == failedAt ? FAILED : "")
                    .append(word.isLiteral() ? "'" : SentenceParser.shorten(word.text()))
                    .append(tied ? "" : " ");
        }
        return text.toString();
    }
}
