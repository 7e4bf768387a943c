/** Cutting the Comb out of its wax, which rouses the Hive. */
import { hasHabit } from "../../content/monsters.js";
import { COMB } from "../../content/wagers.js";
import { type Planned, plan } from "../commands/plan.js";
import type { Item } from "../core/state.js";
import { type World, chronicle, notify } from "../core/world.js";
import { rouse } from "../monsters/monster.js";
import { hasJustGrownFaint, labour } from "./labour.js";

export function planCut(world: World, comb: Item, take: () => void): Planned {
  const turns = comb.wax ?? 1;
  const isFirstCut = !world.tally.story.some(({ deed }) => deed === "roused-hive");
  const cut = (): void => {
    if (isFirstCut) rouseHive(world);
    labour(world, {
      work: "cut",
      turns,
      spend: () => cutWax(world, comb),
      canGoOn: () => !hasJustGrownFaint(world),
      finish: () => {
        comb.wax = undefined;
        chronicle(world, { deed: "cut-comb" });
        take();
      },
    });
  };
  return plan({ type: "pickup", item: comb.id }, cut, isFirstCut ? [{ risk: "rouse-hive", turns }] : [], {
    turns,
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
  if (done % COMB.cutsPerWave === 0) callWave(world, done / COMB.cutsPerWave);
}

function callWave({ level, player }: World, earlierCalls: number): void {
  const after = level.turnsSpent + COMB.waveDelay;
  const royal = earlierCalls % COMB.callsPerWaveWithoutQueen !== 0 || undefined;
  level.wanderers.push(...COMB.wave.map((monster) => ({ monster, after, defends: player.at, royal })));
  level.wanderers.sort((one, other) => one.after - other.after);
}
