const integers = new Intl.NumberFormat("en-US");
const decimals = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export function count(value: number): string {
  return integers.format(value);
}

export function duration(millis: number): string {
  if (millis < 1000) {
    return `${decimals.format(millis)} ms`;
  }
  return millis < 120_000 ? `${decimals.format(millis / 1000)} s` : `${decimals.format(millis / 60_000)} min`;
}

/** Rounded down, so that only a share without a single miss reads as 100%. */
export function percent(part: number, whole: number): string {
  return `${Math.floor((part * 1000) / whole) / 10}%`;
}
