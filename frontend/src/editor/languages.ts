import { StreamLanguage, type StringStream } from "@codemirror/language";
import { columnFor, follow, type Nesting, REINDENTED_LINE, startNesting } from "./indentation";

export type LanguageName = "abap" | "formula";

const words = (text: string) => text.trim().split(/\s+/);

const ABAP_KEYWORDS = words(`
  ADD ADJACENT ALL AND APPEND APPENDING AS ASCENDING ASSERT ASSIGN ASSIGNED ASSIGNING AT BEGIN BETWEEN BINARY
  BREAK-POINT BY CA CALL CASE CATCH CHANGING CHECK CLASS CLASS-DATA CLASS-METHODS CLEAR CN CO COLLECT COMPARING
  COMPONENT CONCATENATE COND CONDENSE CONSTANTS CONTINUE CONV CORRESPONDING CP CS DATA DECIMALS DEFAULT DEFINITION
  DELETE DELETING DESCENDING DESCRIBE DISTINCT DIV DIVIDE DO DUPLICATES ELSE ELSEIF EMPTY END ENDAT ENDCASE ENDCLASS
  ENDDO ENDFORM ENDFUNCTION ENDIF ENDLOOP ENDMETHOD ENDSELECT ENDTRY ENDWHILE ENTRIES EQ EXCEPTION EXCEPTIONS EXIT
  EXPORTING FIELD-SYMBOL FIELD-SYMBOLS FIELDS FIND FIRST FOR FORM FREE FROM FUNCTION GE GROUP GT HASHED HEADER IF
  IMPLEMENTATION IMPORTING IN INCLUDE INDEX INITIAL INNER INSERT INTO IS JOIN KEY LE LEADING LEFT LENGTH LIKE LINE
  LINES LOOP LOWER LT METHOD METHODS MOD MODIFY MOVE MOVE-CORRESPONDING MULTIPLY NA NE NEW NO-GAPS NON-UNIQUE NOT NP
  NS OCCURRENCES OF ON OR ORDER OTHERS OUTER OVERLAY PERFORM PUBLIC RAISE RANGE RANGES READ REDUCE REFRESH REPLACE
  RETURN RETURNING RIGHT ROWS SEARCH SECTION SELECT SEPARATED SHIFT SINGLE SORT SORTED SPLIT STANDARD STATICS
  STRUCTURE SUBTRACT SWITCH TABLE TABLES THEN TIMES TO TRANSLATE TRANSPORTING TRY TYPE TYPES UNASSIGN UNIQUE UNPACK UP
  UPPER USING VALUE WHEN WHERE WHILE WITH WRITE`);

export const KEYWORDS: Record<LanguageName, Set<string>> = {
  abap: new Set(ABAP_KEYWORDS),
  formula: new Set(words("AND OR NOT DIV MOD")),
};

function abapToken(stream: StringStream): string | null {
  if ((stream.sol() && stream.peek() === "*") || stream.peek() === '"') {
    stream.skipToEnd();
    return "comment";
  }
  if (stream.match(/^('[^']*'?|`[^`]*`?|\|(\\.|[^|\\])*\|?)/)) {
    return "string";
  }
  if (stream.match(/^<\w+>/)) {
    return "labelName";
  }
  if (stream.match(/^\d+\b/)) {
    return "number";
  }
  // A dash joins a word to its component, so the "index" of "sy-index" is not taken for a keyword.
  if (stream.match(/^[-~]?[\w/]+([-~][\w/]+)*/)) {
    return KEYWORDS.abap.has(stream.current().toUpperCase()) ? "keyword" : null;
  }
  stream.next();
  return null;
}

function nestedAbapToken(stream: StringStream, nesting: Nesting): string | null {
  const style = abapToken(stream);
  if (style !== "comment" && stream.current().trim() !== "") {
    follow(nesting, stream.current(), stream.indentation());
  }
  return style;
}

function formulaToken(stream: StringStream): string | null {
  if (stream.match(/^'[^']*'?/)) {
    return "string";
  }
  if (stream.match(/^\d+(\.\d+)?\b/)) {
    return "number";
  }
  if (stream.match(/^\w+\.\w+/)) {
    return "labelName";
  }
  if (stream.match(/^\w+/)) {
    return KEYWORDS.formula.has(stream.current().toUpperCase()) || stream.match(/^\s*\(/, false) ? "keyword" : null;
  }
  stream.next();
  return null;
}

export const LANGUAGES = {
  abap: StreamLanguage.define({
    startState: startNesting,
    token: nestedAbapToken,
    indent: columnFor,
    languageData: { commentTokens: { line: '"' }, indentOnInput: REINDENTED_LINE },
  }),
  formula: StreamLanguage.define({ token: formulaToken }),
};
