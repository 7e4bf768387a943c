/** What a monster does with its action: the first of its habits that applies. */
import type { HabitId } from "../../content/habits.js";
import { MONSTERS } from "../../content/monsters.js";
import type { Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { isAfflicted } from "../monsters/monster.js";
import { hasStatus } from "../player/traits.js";
import { blinkCloser } from "./blinker.js";
import { keepCompany } from "./companion.js";
import { runWhenHurt } from "./coward.js";
import { seekFood } from "./feeding.js";
import { attackPlayer } from "./fighter.js";
import { assist, leaveCloud } from "./follower.js";
import { graze } from "./grazer.js";
import { keepPost } from "./guard.js";
import { stepAway } from "./moving.js";
import { huntAsPack } from "./pack.js";
import { prowl } from "./predator.js";
import { skirmish } from "./skirmisher.js";
import { swarmOnFood } from "./swarm.js";
import { thieve } from "./thief.js";
import { track } from "./tracker.js";
import { stagger, wander } from "./wanderer.js";

/** Acts if it applies now, and says whether it did. */
type Habit = (world: World, monster: Monster) => boolean;

const BEHAVIOURS: Readonly<Record<HabitId, Habit>> = {
  grazer: graze,
  thief: thieve,
  coward: runWhenHurt,
  swarm: swarmOnFood,
  scavenger: (world, monster) => seekFood(world, monster, "scavenger"),
  predator: prowl,
  companion: keepCompany,
  guard: keepPost,
  tracker: track,
  blinker: blinkCloser,
  skirmisher: skirmish,
  pack: huntAsPack,
};

export function takeAction(world: World, monster: Monster): void {
  if (isAfflicted(world, monster, "paralysed")) return;
  if (isAfflicted(world, monster, "confused")) return stagger(world, monster);
  if (monster.side === "neutral") return wander(world, monster);
  if (monster.side === "ally") {
    if (!leaveCloud(world, monster) && !keepCompany(world, monster)) assist(world, monster);
    return;
  }
  if (isDaunted(world, monster)) return void stepAway(world, monster, world.player.at);

  for (const habit of MONSTERS[monster.kind].habits) {
    if (BEHAVIOURS[habit](world, monster)) return;
  }
  if (monster.guard && keepPost(world, monster)) return;
  if (monster.mind === "hunting") attackPlayer(world, monster);
  else wander(world, monster);
}

function isDaunted(world: World, monster: Monster): boolean {
  return (
    isAfflicted(world, monster, "afraid") ||
    (monster.mind === "hunting" && hasStatus(world.player, "sanctuary"))
  );
}
