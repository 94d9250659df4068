/** A field that rules can read: the source's own, or one of a lookup. */
export interface Input {
  id: string;
  name: string;
  type: string;
  /** The lookup's name, or empty. */
  lookup: string;
}

export interface Target {
  id: string;
  name: string;
  type: string;
  key: boolean;
  /** The rule in a few words. */
  rule: string;
  /** The ids of the inputs that the rule reads. */
  inputs: string[];
  mark?: { tone: string; word: string; reason: string };
  /** The rule's result on each of the sample rows. */
  results: string[];
}

/** Rows have fixed heights, so that lines can be drawn without measuring hundreds of them. */
export const INPUT_HEIGHT = 28;
export const TARGET_HEIGHT = 42;

export function matching<T extends { id: string }>(fields: T[], filter: string): T[] {
  const wanted = filter.trim().toUpperCase();
  return fields.filter(({ id }) => id.toUpperCase().includes(wanted));
}

/** The field that a navigation key moves to, if the key is one. */
export function stepTo<T extends { id: string }>(fields: T[], current: string, key: string): T | undefined {
  const index = fields.findIndex((field) => field.id === current);
  const moves: Record<string, number> = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    PageDown: index + 10,
    PageUp: index - 10,
    Home: 0,
    End: fields.length,
  };
  const wanted = moves[key];
  return wanted === undefined ? undefined : fields[Math.max(0, Math.min(fields.length - 1, wanted))];
}
