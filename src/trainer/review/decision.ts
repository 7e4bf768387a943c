import type { Counsel } from "../../advice/counsel.js";
import type { Option } from "../../advice/judgement.js";
import { formatCommand } from "../../engine/commands/text.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import type { PastStep } from "./history.js";

/** A step, with the judge's view of the position before it. */
export interface Decision {
  readonly step: PastStep;
  readonly situation: FoodSituation;
  readonly advice: Counsel;
  /** The meal that the step took, if it took one. */
  readonly taken: Option | undefined;
}

/** Whether the step was the very command that the judge gave. */
export function followsAdvice({ step, advice }: Decision): boolean {
  return (
    step.command !== null &&
    advice.command !== null &&
    formatCommand(step.command) === formatCommand(advice.command)
  );
}
