/** As YYYY-MM-DD. */
export function utcDate(now = new Date()): string {
  return now.toISOString().slice(0, "YYYY-MM-DD".length);
}

/** The same for everyone on a UTC date. */
export function dailySeed(date = utcDate()): string {
  return `daily-${date}`;
}
