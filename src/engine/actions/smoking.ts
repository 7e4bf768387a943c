/** The smokehouse, which has fuel for one load. */
import { type MonsterId, hasHabit } from "../../content/monsters.js";
import { SMOKEHOUSE } from "../../content/wagers.js";
import { type Planned, plan } from "../commands/plan.js";
import { refuse } from "../commands/refusal.js";
import type { Item, Level, Player } from "../core/state.js";
import { type World, changeTerrain, chronicle, emit, notify } from "../core/world.js";
import { bodyOf, createItem, isRotten } from "../items/item.js";
import { collect, useUpOne } from "../items/pack.js";
import { type Cell, terrainAt } from "../map/grid.js";
import { keepsPost, rouse } from "../monsters/monster.js";
import { hasStatus } from "../player/traits.js";
import { MEAT_CONDUCTS, conductOfMeat } from "../religion/conduct.js";
import { bookUse, labour, whileAllIsWell } from "./labour.js";

/** The clean chunks in the pack that will still be fresh when the smoking is done, oldest first. */
export function smokeable({ player, turn }: World, turns: number): Item[] {
  return player.pack
    .filter(
      (item) => item.kind === "chunk" && bodyOf(item)?.meat === "clean" && !isRotten(item, turn + turns),
    )
    .sort((one, other) => (one.born ?? 0) - (other.born ?? 0));
}

export function jerkyFrom(chunks: readonly Item[]): number {
  const count = chunks.reduce((sum, item) => sum + item.count, 0);
  return Math.min(SMOKEHOUSE.mostJerky, Math.floor(count / SMOKEHOUSE.chunksPerJerky));
}

export function smokingLeft({ uses }: Level, at: Cell): number {
  return SMOKEHOUSE.turns - (uses[at] ?? 0);
}

export function planSmoke(world: World): Planned {
  const { level, player } = world;
  const { at } = player;
  if (terrainAt(level, at) !== "smokehouse") return refuse("no-smokehouse");
  if (hasStatus(player, "berserk")) return refuse("berserk");
  const turns = smokingLeft(level, at);
  if (jerkyFrom(smokeable(world, turns)) === 0) return refuse("too-little-meat");

  const smoke = (): void => {
    callPredators(world);
    const canGoOn = whileAllIsWell(world);
    labour(world, {
      work: "smoke",
      turns,
      spend: () => bookUse(world, at),
      canGoOn,
      finish: () => takeOut(world),
    });
  };
  return plan({ type: "smoke" }, smoke, at in level.uses ? [] : [{ risk: "smoke", turns }], { turns });
}

/** The smell wakes every one on the level, and makes it hungry. */
function callPredators(world: World): void {
  notify(world, "smoking");
  for (const monster of world.level.monsters) {
    if (monster.side !== "hostile" || !hasHabit(monster.kind, "predator") || keepsPost(monster)) continue;
    monster.fedUntil = Math.min(monster.fedUntil, world.turn);
    rouse(world, monster);
  }
}

function takeOut(world: World): void {
  const load = smokeable(world, 0);
  const jerky = jerkyFrom(load);
  const chunks = jerky * SMOKEHOUSE.chunksPerJerky;
  const pieces = load.flatMap((item) => new Array<Item>(item.count).fill(item)).slice(0, chunks);
  for (const piece of pieces) useUpOne(world, piece);
  changeTerrain(world, world.player.at, "cold-smokehouse");
  emit(world, { type: "smoked", chunks, jerky });
  chronicle(world, { deed: "smoked" });
  while (pieces.length > 0) {
    const of = gravestOrigin(world.player, pieces.splice(0, SMOKEHOUSE.chunksPerJerky));
    collect(world, createItem(world, { item: "beef-jerky", of }));
  }
}

/** Smoking does not change what meat was, so jerky keeps any origin that a god could object to. */
function gravestOrigin(player: Player, chunks: readonly Item[]): MonsterId | undefined {
  const origins = chunks.flatMap(({ of }) => of ?? []);
  return MEAT_CONDUCTS.flatMap((conduct) => origins.filter((of) => conductOfMeat(player, of) === conduct))[0];
}
