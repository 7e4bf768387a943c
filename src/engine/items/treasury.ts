/** A set piece from which only one thing may be taken. */
import { setPiece } from "../../content/set-pieces.js";
import type { StepCommand } from "../commands/command.js";
import type { Plan } from "../commands/plan.js";
import type { FloorItem } from "../core/state.js";
import { type World, denAt, isWithin, notify } from "../core/world.js";
import { forgetAt } from "../senses/memory.js";
import { destroyItem } from "./pack.js";

/** Whatever takes a prize from the floor, be it to carry, eat, drink or use, loses the others. */
export function withForfeit(world: World, planned: Plan): Plan {
  const lost = forfeitedBy(world, planned.command);
  if (lost.length === 0) return planned;
  const run = (): void => {
    for (const { item } of lost) destroyItem(world, item);
    forgetAt(world.level, (cell) => lost.some(({ at }) => at === cell));
    notify(world, "treasury-shut");
    planned.run();
  };
  return { ...planned, run, risks: [...planned.risks, { risk: "take-one" }] };
}

function forfeitedBy({ level, player }: World, command: StepCommand): FloorItem[] {
  const den = command.type === "move" ? undefined : denAt(level, player.at);
  if (den === undefined || !setPiece(den.piece).takeOne) return [];
  const named = "item" in command ? command.item : undefined;
  const isTaken = ({ item, at }: FloorItem): boolean =>
    at === player.at && (named === undefined ? command.type === "pickup" : named === item.id);
  const prizes = level.items.filter(({ at, stashed }) => stashed && isWithin(level, den, at));
  return prizes.some(isTaken) ? prizes.filter(({ at }) => at !== player.at) : [];
}
