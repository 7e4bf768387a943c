import type { StepCommand } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import type { World } from "../core/world.js";
import { withForfeit } from "../items/treasury.js";
import { endGame } from "../player/health.js";
import { perilsOf } from "../turn/harm.js";
import { endTurn } from "../turn/turn.js";
import { planBottle, planDrain } from "./bloodletting.js";
import { planButcher } from "./butchering.js";
import { planBuy } from "./buying.js";
import { planDrop, planPickup } from "./carrying.js";
import { planEvoke, planRead } from "./devices.js";
import { planDrink, planQuaff } from "./drinking.js";
import { planEat } from "./eating.js";
import { planEquip, planRemove } from "./equipping.js";
import { planGrow } from "./growing.js";
import { planHarvest } from "./harvesting.js";
import { planMove } from "./moving.js";
import { planAbility, planCast, planMemorise } from "./powers.js";
import { planPray } from "./praying.js";
import { planFire, planThrow } from "./shooting.js";
import { planSmoke } from "./smoking.js";
import { planStairs } from "./stairs.js";

/** The action's own risks, and those of the time that it takes. */
export function planStep(world: World, command: StepCommand): Planned {
  const action = planAction(world, command);
  if (!action.ok || command.type === "quit") return action;
  const planned = withForfeit(world, action);
  const perils = perilsOf(world, planned.course);
  return perils.length === 0 ? planned : { ...planned, risks: [...perils, ...planned.risks] };
}

/** Enough to tell whether a step would be refused. */
export function planAction(world: World, command: StepCommand): Planned {
  switch (command.type) {
    case "wait":
      return plan(command, () => endTurn(world));
    case "move":
      return planMove(world, command.direction);
    case "descend":
    case "ascend":
      return planStairs(world, command.type);
    case "grow":
      return planGrow(world, command.boon);
    case "eat":
      return planEat(world, command.item);
    case "quaff":
      return planQuaff(world, command.item);
    case "drink":
      return planDrink(world);
    case "butcher":
      return planButcher(world, command.item);
    case "drain":
      return planDrain(world, command.item);
    case "bottle":
      return planBottle(world, command.item);
    case "harvest":
      return planHarvest(world);
    case "smoke":
      return planSmoke(world);
    case "pickup":
      return planPickup(world, command.item, command.count);
    case "drop":
      return planDrop(world, command.item, command.count);
    case "buy":
      return planBuy(world, command.item);
    case "wield":
    case "wear":
      return planEquip(world, command.type, command.item);
    case "remove":
      return planRemove(world, command.item);
    case "read":
      return planRead(world, command.item);
    case "evoke":
      return planEvoke(world, command.item, command.target);
    case "throw":
      return planThrow(world, command.item, command.target);
    case "fire":
      return planFire(world, command.target);
    case "cast":
      return planCast(world, command.spell, command.target);
    case "memorise":
      return planMemorise(world, command.spell);
    case "ability":
      return planAbility(world, command.ability, command.target);
    case "pray":
      return planPray(world);
    case "quit":
      return plan(command, () => endGame(world, "quit"), [{ risk: "quit" }]);
  }
}
