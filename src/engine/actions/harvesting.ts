/** Herb bushes. */
import { BACKGROUNDS } from "../../content/backgrounds.js";
import { type Blessing, HERB_BUSH } from "../../content/foods.js";
import { type Planned, plan } from "../commands/plan.js";
import { refuse } from "../commands/refusal.js";
import type { Bush, Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { createItem } from "../items/item.js";
import { collect } from "../items/pack.js";
import { skill } from "../player/figures.js";
import { hasStatus } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";

/** The stages that a bush has grown since it was last touched. */
function growthOf(bush: Bush, turn: number): number {
  const time = Math.floor((turn - bush.since) / HERB_BUSH.turnsPerStage);
  return Math.min(time, bush.growths, HERB_BUSH.fullBloom - bush.stage);
}

export function stageOf(bush: Bush, turn: number): number {
  return bush.stage + growthOf(bush, turn);
}

export function bushHere({ level, player }: World): Bush | undefined {
  return level.bushes.find(({ at }) => at === player.at);
}

/** The mean number of herbs that one stage gives. */
export function herbsPerStage(player: Player): number {
  return HERB_BUSH.keepRoll / (HERB_BUSH.keepRoll - skill(player, "herbalism"));
}

export function planHarvest(world: World): Planned {
  const bush = bushHere(world);
  if (bush === undefined) return refuse("no-bush");
  if (stageOf(bush, world.turn) === 0) return refuse("bare-bush");
  if (hasStatus(world.player, "berserk")) return refuse("berserk");
  return plan({ type: "harvest" }, () => {
    const herb = createItem(world, { item: "herb", blessing: rollBlessing(world) });
    pick(world, bush);
    emit(world, { type: "harvested", herb: viewItem(world, herb), stage: bush.stage });
    collect(world, herb);
    endTurn(world);
  });
}

function pick(world: World, bush: Bush): void {
  const growth = growthOf(bush, world.turn);
  const kept = skill(world.player, "herbalism") > world.dice.food.below(HERB_BUSH.keepRoll);
  bush.stage += growth - (kept ? 0 : 1);
  bush.growths -= growth;
  bush.since = world.turn;
}

function rollBlessing({ player, dice: { food: dice } }: World): Blessing {
  const herbalism = skill(player, "herbalism");
  let blessing: Blessing = "cursed";
  if (herbalism > dice.below(HERB_BUSH.uncursedRoll)) {
    blessing = herbalism >= dice.below(HERB_BUSH.blessedRoll) ? "blessed" : "uncursed";
  }
  const seasoned =
    player.background && player.level >= (BACKGROUNDS[player.background].greenThumbFrom ?? Infinity);
  if (seasoned && blessing === "cursed" && dice.chance(HERB_BUSH.greenThumbOdds)) blessing = "uncursed";
  if (seasoned && blessing === "uncursed" && dice.chance(HERB_BUSH.greenThumbOdds)) blessing = "blessed";
  return blessing;
}
