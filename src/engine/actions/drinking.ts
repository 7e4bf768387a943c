/** Potions, fountains and pools. */
import type { Effect } from "../../content/effects.js";
import { FOOD_COSTS } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import {
  FOUNTAIN_DRYING,
  type FountainId,
  POTIONS,
  POTION_NUTRITION,
  type Potion,
  type PotionId,
  SPARKLING_DRAUGHTS,
} from "../../content/potions.js";
import type { RefusalReason } from "../../content/refusals.js";
import { STATUSES } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import { DRAUGHTS, DRAUGHT_IDS, type DraughtId } from "../../content/wagers.js";
import type { ItemRef } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { Sin } from "../core/meal.js";
import type { Player } from "../core/state.js";
import { type World, changeTerrain, emit, notify } from "../core/world.js";
import { type MealResult, digest, rollMeal } from "../food/digestion.js";
import { eaterOf } from "../food/eater.js";
import { potionOdds } from "../food/odds.js";
import { isVampire, spendSatiation } from "../food/satiation.js";
import { viewItem } from "../items/describe.js";
import { identify, isKnown } from "../items/looks.js";
import { findAtHand, useUpOne } from "../items/pack.js";
import { applyEffects } from "../magic/apply.js";
import { hindrance, risksOf } from "../magic/conditions.js";
import { terrainAt } from "../map/grid.js";
import { hasStatus, isWarmBlooded } from "../player/traits.js";
import { commitSin, sinOf } from "../religion/conduct.js";
import { reliefFrom } from "../turn/harm.js";
import { endTurn } from "../turn/turn.js";
import { mealCourse, mealRisks } from "./eating.js";

function drinkingRefusal(player: Player): RefusalReason | null {
  if (eaterOf(player).feedsOn === "nothing") return "cannot-drink";
  if (hasStatus(player, "berserk")) return "berserk";
  return hasStatus(player, "bat-form") ? "bat-form" : null;
}

export function sinOfDrinking(player: Player, potion: Potion): Sin | null {
  return potion.blood === undefined ? null : sinOf(player, "blood");
}

function isHarmful(effect: Effect): boolean {
  if (effect.kind === "status") return STATUSES[effect.status].tone === "bad";
  return effect.kind === "drain-stat" || effect.kind === "mutate";
}

/** What the player should agree to before drinking a potion that they know. */
function potionRisks(world: World, potion: Potion): Risk[] {
  const { player } = world;
  const risks = mealRisks(potionOdds(eaterOf(player), potion), sinOfDrinking(player, potion));
  if (potion.effects.some(isHarmful)) risks.push({ risk: "harmful-potion" });
  if (hindrance(world, potion.effects, "other") !== null) risks.push({ risk: "no-effect" });
  else risks.push(...risksOf(world, potion.effects, 0));
  return risks;
}

/** A potion is judged before its own nutrition is added. */
function swallow(world: World, potion: Potion, result: MealResult): void {
  const { player } = world;
  const hindered = hindrance(world, potion.effects, "other");
  const rages = potion.effects.some(({ kind }) => kind === "berserk");
  digest(world, "potion", result);
  if (hindered === null) {
    applyEffects(world, potion.effects);
    const ailing = hasStatus(player, "poisoned") || hasStatus(player, "rotting");
    if (ailing && potion.effects.some(isHarmful)) player.ateBadly = true;
    return;
  }
  notify(world, hindered === "too-hungry" ? "too-hungry" : "cannot-rage");
  if (rages && isVampire(player) && !isWarmBlooded(player))
    spendSatiation(world, "potion", FOOD_COSTS.failedRage);
}

export function planQuaff(world: World, ref: ItemRef): Planned {
  const { player } = world;
  const item = findAtHand(world, ref);
  if (item === undefined) return refuse("no-such-item");
  const { potion } = ITEMS[item.kind];
  if (potion === undefined) return refuse("wrong-item");
  const refusal = drinkingRefusal(player) ?? (item.price === undefined ? null : "for-sale");
  if (refusal !== null) return refuse(refusal);

  const known = isKnown(player, item.kind);
  const quaff = (): void => {
    const result = rollMeal(world, potionOdds(eaterOf(player), potion));
    emit(world, { type: "quaffed", item: { ...viewItem(world, item), count: 1 }, ...result });
    identify(world, item.kind);
    useUpOne(world, item);
    swallow(world, potion, result);
    if (known) commitSin(world, sinOfDrinking(player, potion));
    endTurn(world);
  };
  const command = { type: "quaff", item: item.id } as const;
  if (!known) return plan(command, quaff, [], { cost: -POTION_NUTRITION });
  const course = { ...mealCourse(potionOdds(eaterOf(player), potion)), relieves: reliefFrom(potion.effects) };
  return plan(command, quaff, potionRisks(world, potion), course);
}

function isFountain(terrain: TerrainId): terrain is FountainId {
  return terrain in FOUNTAIN_DRYING;
}

export function planDrink(world: World): Planned {
  const { level, player } = world;
  const fountain = terrainAt(level, player.at);
  if (!isFountain(fountain) && fountain !== "pool") return refuse("no-fountain");
  const refusal = drinkingRefusal(player);
  if (refusal !== null) return refuse(refusal);
  if (fountain === "pool") return plan({ type: "drink" }, () => sip(world), [{ risk: "pool" }]);

  const bloody = fountain === "blood-fountain";
  const drink = (): void => {
    const at = player.at;
    if (fountain === "water-fountain")
      emit(world, { type: "drank", fountain, potion: null, gain: 0, hazard: null });
    else
      drinkDraught(
        world,
        fountain,
        bloody ? "potion-of-blood" : world.dice.food.weighted(SPARKLING_DRAUGHTS),
      );
    if (bloody) commitSin(world, sinOf(player, "blood"));
    if (world.dice.food.chance(FOUNTAIN_DRYING[fountain])) {
      changeTerrain(world, at, "dry-fountain");
      notify(world, "fountain-dried");
    }
    endTurn(world);
  };
  return plan({ type: "drink" }, drink, bloody ? potionRisks(world, POTIONS["potion-of-blood"]) : []);
}

/** Water, blood and porridge feed as the potions do. Any other draught has only the potion's effect. */
function drinkDraught(world: World, fountain: FountainId, id: PotionId): void {
  const potion = POTIONS[id];
  const feeds = potion.nutrition !== undefined;
  const result = feeds
    ? rollMeal(world, potionOdds(eaterOf(world.player), potion))
    : { gain: 0, hazard: null };
  emit(world, { type: "drank", fountain, potion: id, ...result });
  swallow(world, potion, result);
}

function sip(world: World): void {
  const draught = world.dice.food.pick(
    DRAUGHT_IDS.flatMap((id) => new Array<DraughtId>(DRAUGHTS[id].weight).fill(id)),
  );
  emit(world, { type: "sipped", draught });
  applyEffects(world, DRAUGHTS[draught].effects);
  changeTerrain(world, world.player.at, "dry-fountain");
  notify(world, "pool-dried");
  endTurn(world);
}
