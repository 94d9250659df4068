import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";

/** Lines and columns count from 1; column 0 stands for the whole line. */
export interface Problem {
  line: number;
  column: number;
  message: string;
}

export function lineAt(text: Text, number: number) {
  return text.line(Math.min(Math.max(number, 1), text.lines));
}

/** Underlines the word at the problem's column, or the line where there is no such word. */
export function toDiagnostic(
  text: Text,
  { line, column, message }: Problem,
  severity: Diagnostic["severity"],
): Diagnostic {
  const found = lineAt(text, line);
  const word = column > 0 ? found.text.slice(column - 1).match(/^\S[^\s.,()]*/) : null;
  const from = found.from + (word ? column - 1 : found.text.length - found.text.trimStart().length);
  return { from, to: word ? from + word[0].length : found.to, severity, message };
}
