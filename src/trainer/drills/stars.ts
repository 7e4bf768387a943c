/** The stars won so far, and what to practise next. */
import * as v from "valibot";
import { fields, whole } from "../../base/shapes.js";
import { Store } from "../../storage/store.js";

export const MOST_STARS = 3;

/** Each is checked as it is used, so that a damaged one hides no other. */
export type DrillStandings = Readonly<Record<string, unknown>>;

/** `stars` is the most in any one attempt. */
const STANDING = fields({ stars: whole(0, MOST_STARS), attempts: whole(0, Number.MAX_SAFE_INTEGER) });

export function starsStore(): Store<DrillStandings> {
  return new Store<DrillStandings>("drills", 1, v.record(v.string(), v.unknown()), {});
}

export function standingIn(progress: DrillStandings, id: string): v.InferOutput<typeof STANDING> {
  return v.parse(v.fallback(STANDING, { stars: 0, attempts: 0 }), progress[id]);
}

export function withAttempt(progress: DrillStandings, id: string, stars: number): DrillStandings {
  const before = standingIn(progress, id);
  return { ...progress, [id]: { stars: Math.max(before.stars, stars), attempts: before.attempts + 1 } };
}

/**
 * The first drill not yet passed, or else the one with the fewest stars, or else the least practised.
 * `after` is the drill just played, from which the search begins.
 */
export function nextDrill<Entry extends { readonly id: string }>(
  progress: DrillStandings,
  course: readonly Entry[],
  after?: string,
): Entry | undefined {
  const played = course.findIndex(({ id }) => id === after);
  const others = [...course.slice(played + 1), ...course.slice(0, Math.max(0, played))];
  const rank = ({ id }: Entry): number => {
    const { stars, attempts } = standingIn(progress, id);
    return stars < MOST_STARS ? stars : MOST_STARS + attempts;
  };
  return others.sort((one, other) => rank(one) - rank(other))[0];
}
