/** As YYYY-MM-DD. */
export function utcDate(now = new Date()): string {
  return now.toISOString().slice(0, "YYYY-MM-DD".length);
}

/** The same for everyone on a UTC date. */
export function dailySeed(date = utcDate()): string {
  return `daily-${date}`;
}

/** The date whose seed this is, or null for any other seed. */
export function dateOfDaily(seed: string): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? null;
}
