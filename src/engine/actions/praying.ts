import { GODS, type GodId, PIETY, ZINS_MEAL } from "../../content/gods.js";
import type { RefusalReason } from "../../content/refusals.js";
import { TERRAIN } from "../../content/terrain.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { Player, Religion } from "../core/state.js";
import { type World, chronicle, emit, underAura } from "../core/world.js";
import { isStarving, setSatiation } from "../food/satiation.js";
import { terrainAt } from "../map/grid.js";
import { addStatus } from "../player/statuses.js";
import { hasStatus } from "../player/traits.js";
import { takesSpecies } from "../religion/conduct.js";
import { newReligion } from "../religion/piety.js";
import { endTurn } from "../turn/turn.js";

function accepts(god: GodId, player: Player): boolean {
  return !player.renounced.includes(god) && takesSpecies(god, player.species);
}

/** Why a prayer would bring no meal. */
export function mealRefusal(player: Player): RefusalReason | null {
  const { religion } = player;
  if (religion === null || !GODS[religion.god].feedsTheStarving) return "no-god";
  if (religion.penance > 0) return "penance";
  return isStarving(player) ? null : "not-hungry";
}

/** The godless pray at an altar to join its god. */
export function planPray(world: World): Planned {
  const { player, level } = world;
  const { religion } = player;
  if (hasStatus(player, "berserk")) return refuse("berserk");
  if (religion === null) return planJoin(world, TERRAIN[terrainAt(level, player.at)].altar);

  const feeds = mealRefusal(player) === null;
  const pray = (): void => {
    emit(world, { type: "god", god: religion.god, deed: "prayed" });
    addStatus(world, "praying", PIETY.prayerTurns);
    if (feeds) feed(world, religion);
    endTurn(world);
  };
  const risks: Risk[] = feeds && religion.tithe > 0 ? [{ risk: "tithe-owed" }] : [];
  return plan({ type: "pray" }, pray, risks, { relieves: feeds ? ["starvation"] : [] });
}

function planJoin(world: World, god: GodId | undefined): Planned {
  if (god === undefined) return refuse("no-god");
  if (!accepts(god, world.player)) return refuse("god-refuses");
  const join = (): void => {
    const debts = GODS[god].feedsTheStarving && { penance: ZINS_MEAL.probation, tithe: ZINS_MEAL.tithe };
    world.player.religion = { ...newReligion(god, PIETY.onJoining), ...debts };
    emit(world, { type: "god", god, deed: "joined" });
    chronicle(world, { deed: "joined", god });
    endTurn(world);
  };
  return plan({ type: "pray" }, join, [{ risk: "join", god }]);
}

/**
 * The spoiler gives this meal to any Starving follower who is not under penance, so penance is what keeps it from
 * ending hunger: a second meal before the first one's tithe is paid turns both tithes into penance.
 */
function feed(world: World, religion: Religion): void {
  const { god } = religion;
  const price = underAura(world, "pietyCost", world.dice.food.roll(ZINS_MEAL.piety));
  emit(world, { type: "god", god, deed: "fed" });
  setSatiation(world, "prayer", ZINS_MEAL.satiation);
  religion.piety = Math.max(0, religion.piety - price);
  if (religion.tithe === 0) {
    religion.tithe = ZINS_MEAL.tithe;
    return;
  }
  religion.penance = religion.tithe + ZINS_MEAL.tithe;
  religion.tithe = 0;
  emit(world, { type: "god", god, deed: "tithe-called" });
}
