/** The stars won so far, and what to practise next. */
import * as v from "valibot";
import type { MistakeKind } from "../../advice/judgement.js";
import { fields, whole } from "../../base/shapes.js";
import { Store } from "../../storage/store.js";

export const MOST_STARS = 3;

export interface Standing {
  /** The most in any one attempt. */
  readonly stars: number;
  readonly attempts: number;
}

export type DrillStandings = Readonly<Record<string, Standing>>;

const STANDING = fields({ stars: whole(0, MOST_STARS), attempts: whole(0, Number.MAX_SAFE_INTEGER) });

export function progressStore(): Store<DrillStandings> {
  return new Store<DrillStandings>("drills", 1, v.record(v.string(), STANDING), {});
}

export function standingIn(progress: DrillStandings, id: string): Standing {
  return progress[id] ?? { stars: 0, attempts: 0 };
}

export function withAttempt(progress: DrillStandings, id: string, stars: number): DrillStandings {
  const before = standingIn(progress, id);
  return { ...progress, [id]: { stars: Math.max(before.stars, stars), attempts: before.attempts + 1 } };
}

/**
 * The first drill not yet passed, or else the one with the fewest stars, or else the least practised.
 * `after` is the drill just played, from which the search begins.
 */
export function suggestion(
  progress: DrillStandings,
  ids: readonly string[],
  after?: string,
): string | undefined {
  const played = after === undefined ? -1 : ids.indexOf(after);
  const others = [...ids.slice(played + 1), ...ids.slice(0, Math.max(0, played))];
  const rank = (id: string): number => {
    const { stars, attempts } = standingIn(progress, id);
    return stars < MOST_STARS ? stars : MOST_STARS + attempts;
  };
  return others.sort((one, other) => rank(one) - rank(other))[0];
}

/** The drill that teaches how to avoid each kind of mistake. */
export const REMEDIES: Readonly<Record<MistakeKind, string>> = {
  overate: "trolls-appetite",
  "let-rot": "racing-the-rot",
  "ration-before-chunk": "brown-chunk",
  "starved-with-food": "crawling",
  "needless-gamble": "brown-chunk",
  "costly-burden": "travelling-light",
  "unaffordable-rage": "dear-rage",
  idled: "crawling",
  "passed-food": "brown-chunk",
  "costly-gear": "crawling",
  "costly-spell": "casters-budget",
  "bad-buy": "spriggans-supplies",
  "ate-early": "racing-the-rot",
  "fought-hungry": "snack-or-ration",
};
