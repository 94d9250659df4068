import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { KEYWORDS, type LanguageName } from "./languages";

export interface Suggestion {
  label: string;
  detail: string;
  /** The structures, tables or lookups that have this as a component, in upper case. Empty if it stands alone. */
  owners: string[];
}

const NAME = /<?[\w/]*>?$/;
const COMPONENT = { abap: /(<?[\w/]+>?)[-~][\w/]*$/, formula: /(\w+)\.[\w/]*$/ };
const MEMBER = /([\w/]*[-=]>)[\w/~]*$/;
const ANY_OBJECT = "->";
const TABLE_STATEMENT = /^\s*(SELECT|LOOP|READ|DELETE|SORT)\s/i;
const COMMENT_OR_TEXT = /^\*.*|".*|'[^'\n]*'/gm;

function result(from: number, suggestions: Suggestion[], others: Completion[] = []): CompletionResult {
  const options = suggestions.map(({ label, detail }) => ({ label, detail, boost: 1 }));
  return { from, options: [...options, ...others], validFor: /^<?[\w/]*$/ };
}

/** Members after an arrow, components after a dash or dot; anywhere else names, keywords and the names that the code already uses. */
export function complete(context: CompletionContext, language: LanguageName, known: Suggestion[]) {
  if (/comment|string/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) {
    return null;
  }
  const member = language === "abap" ? context.matchBefore(MEMBER) : null;
  const selector = member?.text.match(MEMBER)?.[1]?.toUpperCase();
  if (member && selector) {
    const members = (owner: string) => known.filter((suggestion) => suggestion.owners.includes(owner));
    const own = members(selector);
    const unknownObject = own.length === 0 && selector.endsWith(ANY_OBJECT);
    return result(member.from + selector.length, unknownObject ? members(ANY_OBJECT) : own);
  }
  const component = context.matchBefore(COMPONENT[language]);
  const owner = component?.text.match(COMPONENT[language])?.[1]?.toUpperCase();
  if (component && owner) {
    const own = known.filter((suggestion) => suggestion.owners.includes(owner));
    // The type of the author's own work area is not known here, so any field may be meant.
    const any = language === "abap" ? known.filter(isField) : [];
    return result(component.from + owner.length + 1, own.length > 0 ? own : any);
  }
  const name = context.matchBefore(NAME);
  if (!name || (name.text.length < 2 && !context.explicit)) {
    return null;
  }
  const tables = tablesAround(context);
  const names = known.filter(({ owners }) => owners.length === 0 || owners.some((each) => tables.has(each)));
  const taken = new Set([name.text, ...KEYWORDS[language], ...names.map(({ label }) => label)].map(upperCase));
  const used = new Set(context.state.doc.toString().match(/<\w+>|\b[a-z]+_\w+/gi));
  const others = [...KEYWORDS[language], ...[...used].filter((word) => !taken.has(upperCase(word)))];
  return result(
    name.from,
    names,
    others.map((label) => ({ label })),
  );
}

function isField({ owners }: Suggestion): boolean {
  return owners.some((owner) => !/[-=]>$/.test(owner));
}

/** A statement on a table names its fields without the table. Any word of such a statement may be that table. */
function tablesAround({ state, pos }: CompletionContext): Set<string> {
  const pieces = (from: number, to?: number) => state.sliceDoc(from, to).replace(COMMENT_OR_TEXT, " ").split(".");
  const statement = `${pieces(0, pos).at(-1)}${pieces(pos)[0]}`;
  return new Set(TABLE_STATEMENT.test(statement) ? upperCase(statement).match(/[\w/]+/g) : []);
}

function upperCase(text: string): string {
  return text.toUpperCase();
}
