/** The hunger rate, and where it leads. */
import { idsOf } from "../../content/basics.js";
import {
  BASE_HUNGER_RATE,
  BURDENS,
  type BurdenId,
  HUNGER_STATES,
  HUNGER_STATE_IDS,
  type HungerStateId,
  LEAST_HUNGER_RATE,
  STARVATION,
} from "../../content/hunger.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { GOURMAND } from "../../content/meat.js";
import { MUTATIONS, type MutationId } from "../../content/mutations.js";
import { SPECIES, type Species } from "../../content/species.js";
import { STATUSES, type StatusId } from "../../content/statuses.js";
import { copyWith } from "../core/copy.js";
import type { Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { burdenOf } from "../player/burden.js";
import { bloodStateOf, hasStatus, hasTrait, itemsInUse, keptWithTraits } from "../player/traits.js";
import { canStarve, feelsHunger, hungerStateOf, isVampire, spendSatiation } from "./satiation.js";

/** One term of the hunger rate. `least` is what raises a total that fell under 1. */
export interface HungerPart {
  readonly cause: "base" | "species" | "blood" | "least" | BurdenId | MutationId | StatusId | ItemId;
  readonly amount: number;
}

/** Turns from now at the present hunger rate. Null for what will never come. */
export interface Forecast {
  readonly nextState: HungerStateId | null;
  readonly nextStateIn: number | null;
  readonly faintIn: number | null;
  readonly deathIn: number | null;
}

const METABOLISMS: readonly MutationId[] = ["fast-metabolism", "slow-metabolism"];

function metabolismAt(mutation: MutationId, level = 0): number {
  return level === 0 ? 0 : (MUTATIONS[mutation].hunger?.[level - 1] ?? 0);
}

/** What a species adds beyond its innate metabolism, which is counted as the mutation that it is. */
function speciesModifier({ hungerRate, mutations }: Species): number {
  const innate = METABOLISMS.reduce((sum, id) => sum + metabolismAt(id, mutations[id]), 0);
  return hungerRate - BASE_HUNGER_RATE - innate;
}

/** The terms that add up to the hunger rate. */
export function hungerParts(player: Player, burden = burdenOf(player)): HungerPart[] {
  if (!feelsHunger(player) || hasStatus(player, "lich-form")) return [];
  if (hasStatus(player, "bat-form")) return [{ cause: "bat-form", amount: LEAST_HUNGER_RATE }];

  const species = SPECIES[player.species];
  const parts: HungerPart[] = [{ cause: "base", amount: BASE_HUNGER_RATE }];
  const add = (cause: HungerPart["cause"], amount = 0): void => {
    if (amount !== 0) parts.push({ cause, amount });
  };

  const blood = bloodStateOf(player);
  if (blood === undefined) {
    add("species", speciesModifier(species));
    for (const id of METABOLISMS) add(id, metabolismAt(id, player.mutations[id]));
  } else {
    add("blood", blood.hunger);
  }
  for (const id of idsOf(player.statuses)) add(id, STATUSES[id].hunger);
  add(burden, BURDENS[burden].hunger);
  for (const { kind } of itemsInUse(player)) {
    const { kin, hunger } = ITEMS[kind].gear ?? {};
    add(kind, kin?.genus === species.genus ? kin.hunger : hunger);
  }
  add("least", Math.max(0, LEAST_HUNGER_RATE - sumOf(parts)));
  return parts;
}

function sumOf(parts: readonly HungerPart[]): number {
  return parts.reduce((sum, part) => sum + part.amount, 0);
}

const ratesByBurden = keptWithTraits((): Partial<Record<BurdenId, number>> => ({}));

export function hungerRate(player: Player): number {
  const burden = burdenOf(player);
  return (ratesByBurden(player)[burden] ??= sumOf(hungerParts(player, burden)));
}

/** The satiation that some turns would take. Statuses run out on the way, and a vampire's thirst slows and has a floor. */
export function hungerOver(player: Player, turns: number): number {
  const rate = hungerRate(player);
  const steady = Math.min(
    ...Object.values(player.statuses),
    isVampire(player) ? (forecastOf(player).nextStateIn ?? Infinity) : Infinity,
  );
  const [least] = SPECIES[player.species].satiation;
  const spent = Math.min(
    rate * Math.min(turns, steady),
    canStarve(player) ? Infinity : player.satiation - least,
  );
  if (turns <= steady) return spent;
  const lasting = Object.entries(player.statuses).filter(([, left]) => left > steady);
  const statuses = Object.fromEntries(lasting.map(([status, left]) => [status, left - steady]));
  return (
    spent + hungerOver(copyWith(player, { satiation: player.satiation - spent, statuses }), turns - steady)
  );
}

/** One turn's hunger. */
export function metabolise(world: World): void {
  const { player, tally } = world;
  const state = hungerStateOf(player.satiation);
  tally.turnsByState[state] = (tally.turnsByState[state] ?? 0) + 1;
  spendSatiation(world, "metabolism", hungerRate(player));

  const charging = player.gourmand < GOURMAND.fullCharge && hasTrait(player, "gourmand");
  if (charging && world.dice.food.chance(GOURMAND.gainOdds)) player.gourmand++;
}

export function forecastOf(player: Player): Forecast {
  const rate = hungerRate(player);
  const turnsUntil = (satiation: number): number | null =>
    rate === 0 ? null : Math.max(0, Math.ceil((player.satiation - satiation) / rate));
  const below = HUNGER_STATE_IDS[HUNGER_STATE_IDS.indexOf(hungerStateOf(player.satiation)) - 1];
  const nextState = rate === 0 ? null : (below ?? null);
  return {
    nextState,
    nextStateIn: nextState === null ? null : turnsUntil(HUNGER_STATES[nextState].upTo),
    faintIn: canStarve(player) ? turnsUntil(STARVATION.faintUnder - 1) : null,
    deathIn: canStarve(player) ? turnsUntil(STARVATION.dieUnder - 1) : null,
  };
}
