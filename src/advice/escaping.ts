/** Ways out of a fight: healing, magic, bait and the stairs. */
import type { Effect } from "../content/effects.js";
import { MONSTERS } from "../content/monsters.js";
import { mostMeleeDamage } from "../engine/combat/odds.js";

import type { ItemView } from "../engine/core/item-view.js";
import { ORDINARY_SPEED } from "../engine/monsters/monster.js";
import { ACTION_TIME } from "../engine/player/speed.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { DEADLY_TOLL, SAFE_TOLL, deathChance, harmWithin, opponents } from "./danger.js";
import { spareChunks } from "./load.js";
import { takingStairs, wayDown } from "./route.js";
import { type Suggestion, type Topic, suggest } from "./suggestion.js";
import { type Power, mean, priceOfUsing } from "./tactics.js";

export type Threats = readonly [MonsterView, ...MonsterView[]];

/** A bad round is this share of the very worst. */
const BAD_LUCK = 0.9;
/** The share of its armour that can be counted on in such a round. */
const ARMOUR_COUNTED = 0.15;
/** Leaving a level early, and for the unknown, is reckoned as this chance of dying. */
const RISK_OF_LEAVING = 0.2;
/** Healing that costs no more than this is used well before the last moment. */
const CHEAP_HEALING = 700;

/** Healing or flight, when the next round could be the last. `toll` is that of the best tactic. */
export function* rescues(
  view: View,
  situation: FoodSituation,
  threats: Threats,
  powers: readonly Power[],
  toll: number,
): Generator<Suggestion> {
  const { hp, maxHp, statuses } = view.player;
  const badRound = BAD_LUCK * threats.reduce((sum, threat) => sum + worstRound(view, threat), 0);
  const poison = Math.min(statuses.poisoned ?? 0, maxHp / 4) / 2;
  const cornered = hp <= badRound + poison && toll > (hp < maxHp / 2 ? SAFE_TOLL / 2 : DEADLY_TOLL);
  const using = (
    kind: "heal" | "get-away",
    serves: (effect: Effect) => boolean,
    most = Infinity,
  ): Suggestion[] =>
    powers
      .filter((power) => power.effects.some(serves) && priceOfUsing(situation, power) <= most)
      .sort((one, other) => priceOfUsing(situation, one) - priceOfUsing(situation, other))
      .map(({ id, command, food }) => suggest("escape", command, { kind, power: id, food: mean(food) }));
  const heals =
    (least: number) =>
    (effect: Effect): boolean =>
      effect.kind === "heal" && mean(effect.amount) >= least && maxHp - hp >= mean(effect.amount) / 2;

  if (!cornered) {
    if (toll > DEADLY_TOLL && hp < maxHp / 2)
      yield* using("heal", heals(2 * harmWithin(situation, 1)), CHEAP_HEALING);
    return;
  }
  const [first, second] = opponents(situation);
  const isLastBlow = first !== undefined && second === undefined && first.hp <= first.dealt;
  yield* using("heal", heals(isLastBlow ? badRound : badRound / 2));
  if (isLastBlow) return;
  yield* using("get-away", (effect) => {
    if (effect.kind === "status") return effect.status === "sanctuary" && statuses.sanctuary === undefined;
    return effect.kind === "teleport";
  });
  yield* using("heal", heals(badRound / 4));
  if (threats[0].distance === 1) yield* using("get-away", ({ kind }) => kind === "blink");
  const item = view.pack.find((each) => each.class === "potion" && each.item === null);
  if (item !== undefined && toll > 1)
    yield suggest("escape", { type: "quaff", item: item.id }, { kind: "last-gamble", item });
}

/** The most that a monster could take before the player's next action. */
function worstRound({ player }: View, { monster, distance }: MonsterView): number {
  const kind = MONSTERS[monster];
  const actions = kind.speed / ORDINARY_SPEED;
  if (distance > Math.ceil(actions)) return Math.max(0, ...(kind.ranged ?? []).map(({ damage }) => damage));
  return Math.max(1, mostMeleeDamage(kind) - player.armour * ARMOUR_COUNTED) * actions;
}

/** Spare meat goes to any beast that is coming. A meal goes to one only when the fight looks lost. */
export function* baiting(
  view: View,
  situation: FoodSituation,
  threats: Threats,
  toll: number,
): Generator<Suggestion> {
  const beasts = threats.filter(({ hungry, doing }) => hungry && doing !== "seeking-food");
  if (beasts.length === 0) return;
  const baits =
    toll >= DEADLY_TOLL
      ? view.pack.filter((item) => item.class === "chunk")
      : spareChunks(situation).map(({ item }) => item);
  for (const item of baits) {
    const drawn = view.baitFor(item.id).map(({ monster }) => monster);
    const beast = beasts.find(({ id }) => drawn.includes(id));
    if (beast !== undefined) yield throwBait("bait", item, beast);
  }
}

export function throwBait(topic: Topic, item: ItemView, { dx, dy }: MonsterView): Suggestion {
  return suggest(topic, { type: "throw", item: item.id, target: { dx, dy } }, { kind: "bait", item });
}

/** Making for the stairs down, if that is the smaller risk. Whoever is next to the player there will follow. */
export function fleeing(view: View, situation: FoodSituation, threats: Threats, toll: number): Suggestion[] {
  const stairs = deathChance(toll) > RISK_OF_LEAVING ? wayDown(view, situation) : undefined;
  const steps = stairs?.steps ?? null;
  if (stairs === undefined || steps === null) return [];
  const { x, y, stepTime } = view.player;
  const isShakenOff = ({ monster, dx, dy, distance }: MonsterView): boolean => {
    const stepsGained = ((MONSTERS[monster].speed / ORDINARY_SPEED) * (stepTime / ACTION_TIME) - 1) * steps;
    const isInTheWay = Math.max(Math.abs(x + dx - stairs.x), Math.abs(y + dy - stairs.y)) <= steps;
    return !isInTheWay && distance - stepsGained >= 2;
  };
  if (!threats.every(isShakenOff)) return [];
  return [suggest("escape", takingStairs(view, stairs), { kind: "flee", monster: threats[0].monster })];
}
