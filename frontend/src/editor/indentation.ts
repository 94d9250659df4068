const BLOCKS = new Set(["AT", "CASE", "CLASS", "DO", "FORM", "FUNCTION", "IF", "LOOP", "METHOD", "TRY", "WHILE"]);
const BRANCHES = new Set(["CATCH", "CLEANUP", "ELSE", "ELSEIF", "WHEN"]);

/** A line whose first word is complete, and may close a block or begin a branch. */
export const REINDENTED_LINE = /^\s*(END[A-Z]+|CATCH|CLEANUP|ELSE|ELSEIF|WHEN)[ .]$/i;

/** Where ABAP stands after some tokens. It follows the author's columns, so that pasted code keeps its style. */
export interface Nesting {
  unit: number;
  open: { word: string; column: number }[];
  inStatement: boolean;
  nextColumn: number;
}

export function startNesting(unit: number): Nesting {
  return { unit, open: [], inStatement: false, nextColumn: 0 };
}

/** Takes each token that is neither blank nor a comment, with the indentation of its line. */
export function follow(nesting: Nesting, token: string, column: number): void {
  if (!nesting.inStatement) {
    const word = token.toUpperCase();
    if (BLOCKS.has(word)) {
      nesting.open.push({ word, column });
    } else if (closes(nesting, word)) {
      nesting.open.pop();
    }
    nesting.nextColumn = column + (BLOCKS.has(word) || BRANCHES.has(word) ? nesting.unit : 0);
  }
  nesting.inStatement = token !== ".";
}

/** Null within a statement, whose further lines are the author's to arrange. */
export function columnFor(nesting: Nesting, line: string): number | null {
  if (nesting.inStatement) {
    return null;
  }
  const word = line.match(/^\s*(\w+)/)?.[1]?.toUpperCase() ?? "";
  const block = nesting.open.at(-1);
  if (block && (closes(nesting, word) || BRANCHES.has(word))) {
    return block.column + (word === "WHEN" ? nesting.unit : 0);
  }
  // A SELECT may or may not open a block, so its end stays where it was typed.
  return word === "ENDSELECT" ? null : nesting.nextColumn;
}

function closes(nesting: Nesting, word: string): boolean {
  return word === `END${nesting.open.at(-1)?.word}`;
}
