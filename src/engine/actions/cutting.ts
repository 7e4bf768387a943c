/** Cutting the Comb out of its wax, which costs food and rouses the Hive. */
import { hasHabit } from "../../content/monsters.js";
import { SPECIES } from "../../content/species.js";
import { COMB, cuttingEffort } from "../../content/wagers.js";
import { type Planned, plan } from "../commands/plan.js";
import type { Risk } from "../commands/refusal.js";
import type { Item, Player } from "../core/state.js";
import { type World, chronicle, notify } from "../core/world.js";
import { hungerRate } from "../food/metabolism.js";
import { feelsHunger, isNearFainting, isVampire, spendSatiation } from "../food/satiation.js";
import { rouse } from "../monsters/monster.js";
import { maxHp } from "../player/figures.js";
import { rotAway } from "../player/health.js";
import { labour } from "./labour.js";

/** The satiation that a turn of cutting costs, beside the turn's own hunger. */
export function cutCost(player: Player): number {
  return feelsHunger(player) ? cuttingEffort(hungerRate(player)) : 0;
}

/** A vampire cannot starve, so once it has no blood left to pay with, each turn takes a point of its maximum HP. */
function paysInFlesh(player: Player): boolean {
  return isVampire(player) && player.satiation - cutCost(player) < SPECIES.vampire.satiation[0];
}

function isSpent(player: Player): boolean {
  return isNearFainting(player) || paysInFlesh(player);
}

/** Once the stomach is spent it goes on for one turn at a time, so that nobody cuts on to their death unasked. */
export function planCut(world: World, comb: Item, take: () => void): Planned {
  const turns = comb.wax ?? 1;
  const isFirstCut = !world.tally.story.some(({ deed }) => deed === "roused-hive");
  const cut = (): void => {
    if (isFirstCut) rouseHive(world);
    labour(world, {
      work: "cut",
      turns,
      spend: () => cutWax(world, comb),
      canGoOn: () => !isSpent(world.player),
      finish: () => {
        comb.wax = undefined;
        chronicle(world, { deed: "cut-comb" });
        take();
      },
    });
  };
  const cost = cutCost(world.player);
  const risks: Risk[] = isFirstCut ? [{ risk: "rouse-hive", turns, food: turns * cost }] : [];
  if (paysInFlesh(world.player) && maxHp(world.player) === 1) risks.push({ risk: "rot" });
  return plan({ type: "pickup", item: comb.id }, cut, risks, {
    turns: isSpent(world.player) ? 1 : turns,
    cost,
  });
}

function rouseHive(world: World): void {
  const { level } = world;
  notify(world, "hive-roused");
  chronicle(world, { deed: "roused-hive" });
  for (const monster of level.monsters) {
    if (monster.side === "hostile" && hasHabit(monster.kind, "swarm")) rouse(world, monster);
  }
}

function cutWax(world: World, comb: Item): void {
  const left = comb.wax ?? 1;
  const done = COMB.wax - left;
  comb.wax = left - 1;
  if (paysInFlesh(world.player)) rotAway(world, 1);
  spendSatiation(world, "labour", cutCost(world.player));
  if (done % COMB.cutsPerWave === 0) callWave(world, done / COMB.cutsPerWave);
}

function callWave({ level, player }: World, earlierCalls: number): void {
  const after = level.turnsSpent + COMB.waveDelay;
  const royal = earlierCalls % COMB.callsPerWaveWithoutQueen !== 0 || undefined;
  level.wanderers.push(...COMB.wave.map((monster) => ({ monster, after, defends: player.at, royal })));
  level.wanderers.sort((one, other) => one.after - other.after);
}
