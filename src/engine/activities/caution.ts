/**
 * The one rule for every step that the game takes on the player's behalf. It strikes only what the activity is after,
 * and whatever else could hurt is a risk: named before an activity's first step, and a stop before any later one.
 */
import { planStep } from "../actions/plan-step.js";
import type { Planned } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { World } from "../core/world.js";
import { type Cell, isNarrow, stepFrom } from "../map/grid.js";
import { isThreat } from "../monsters/threat.js";
import { knownGrid } from "../senses/memory.js";
import type { Proposal } from "./activity.js";
import { dangersOf } from "./dangers.js";
import { isTaken } from "./routes.js";

export function planProposal(world: World, proposal: Proposal): Planned {
  if (proposal.type === "strike") return planStep(world, { ...proposal, type: "move" });
  if (proposal.type !== "move") return planStep(world, proposal);

  const to = stepFrom(world.level, world.player.at, proposal.direction);
  if (isTaken(world, to)) return refuse("barred");
  const planned = planStep(world, proposal);
  if (!planned.ok) return planned;
  const risks: Risk[] = [...planned.risks];
  const danger = dangersOf(world)(to);
  if (danger !== undefined) risks.push({ risk: danger });
  if (leavesCover(world, to)) risks.push({ risk: "leave-cover" });
  return { ...planned, risks };
}

function leavesCover(world: World, to: Cell): boolean {
  const { level, player } = world;
  const known = knownGrid(level);
  const threats = level.monsters.filter((monster) => isThreat(world, monster));
  return threats.length > 1 && isNarrow(known, player.at) && !isNarrow(known, to);
}
