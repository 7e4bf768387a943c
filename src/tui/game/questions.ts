/** The one rule for questions: ask when a move would be a mistake, never when it is the advice, and once for one decision. */
import { mealChoices } from "../../advice/meals.js";
import { isAdvised, warningAbout } from "../../advice/mistakes.js";
import { STARVATION } from "../../content/hunger.js";
import type { Text } from "../../drawing/text.js";
import type { Command } from "../../engine/commands/command.js";
import type { Risk } from "../../engine/commands/refusal.js";
import { formatCommand } from "../../engine/commands/text.js";
import type { View } from "../../engine/view/view.js";
import { explainRisk } from "../../narration/risks.js";
import { isAllButSafe, oddsThatFit } from "../../picture/worth.js";
import { describeGod } from "../../reference/gods.js";
import { wagerParagraphs } from "./wagers.js";

/** A friend is never harmed unasked, and nobody is killed by a key that gave no warning, whatever the advice. */
const ALWAYS_ASKED: readonly Risk["risk"][] = ["attack-neutral", "starvation", "sinking", "poison", "rot"];

/** These come up again at every step or sip of one undertaking, so a yes holds for some turns. */
const RECURRING: readonly Risk["risk"][] = ["trap", "ripples", "trespass", "leave-cover", "cloud", "pool"];
const TURNS_AGREED = 20;

interface Agreement {
  readonly turn: number;
  readonly hp: number;
}

export class Questions {
  private readonly agreed = new Map<Risk["risk"], Agreement>();
  /** The player has chosen to eat what the advice would keep, in order to afford a boon. */
  private eatsToPay = false;

  /** Without `advises`, as in a drill, only plain risks are asked about, so that no question gives the answer away. */
  constructor(private readonly advises: boolean) {}

  /** The paragraphs of the one question to ask before a command, or null to go ahead. */
  about(view: View, command: Command, numbers: boolean): Text[] | null {
    const open = this.openRisks(view, command);
    const risks = this.advises && open.length > 0 ? unadvisedRisks(view, command, open) : open;
    if (risks.length > 0) return risks.flatMap((risk) => paragraphsOn(view, risk, numbers));
    const isPaying = this.eatsToPay && isPartOfPaying(view, command);
    // The boon ends that decision, and so does anything else.
    this.eatsToPay = isPaying && command.type !== "grow";
    const warning = this.advises && !isPaying ? warningAbout(view, command, { numbers }) : null;
    return warning !== null && view.check(command).ok ? [warning] : null;
  }

  /** The risks of a command that the player has not accepted yet. */
  openRisks(view: View, command: Command): Risk[] {
    // Text is quicker to take than a typed command, whose shape has to be checked.
    const verdict = view.check(formatCommand(command));
    if (view.player.hungerState !== "starving") this.agreed.delete("starving");
    return verdict.ok ? verdict.risks.filter(({ risk }) => !this.stillAgrees(view, risk)) : [];
  }

  /** Notes a yes to the question about a command. */
  agree(view: View, command: Command): void {
    for (const { risk } of this.openRisks(view, command)) this.accept(view, risk);
    this.eatsToPay = command.type !== "grow" && isPartOfPaying(view, command);
  }

  accept({ turn, player }: View, risk: Risk["risk"]): void {
    this.agreed.set(risk, { turn, hp: player.hp });
  }

  /** A yes lapses once things are much worse than when it was given. */
  private stillAgrees({ turn, player }: View, risk: Risk["risk"]): boolean {
    const agreement = this.agreed.get(risk);
    if (agreement === undefined) return false;
    if (risk === "starving") return player.satiation >= STARVATION.warnUnder;
    return RECURRING.includes(risk) && turn - agreement.turn <= TURNS_AGREED && player.hp > agreement.hp / 2;
  }
}

function isPartOfPaying(view: View, { type }: Command): boolean {
  const isOnStairs = view.ways().some(({ at }) => at === view.player.at);
  return isOnStairs && view.offers().length > 0 && (type === "eat" || type === "quaff" || type === "grow");
}

function unadvisedRisks(view: View, command: Command, risks: readonly Risk[]): Risk[] {
  const isTheAdvice = isAdvised(view, command);
  return risks.filter(
    (risk) => ALWAYS_ASKED.includes(risk.risk) || !(isTheAdvice || isFairMeal(view, command, risk)),
  );
}

function isFairMeal(view: View, command: Command, risk: Risk): boolean {
  if (risk.risk !== "bad-meal") return false;
  if (isAllButSafe(risk.odds)) return true;
  const item = "item" in command ? command.item : undefined;
  return mealChoices(view.lazyFood()).some(({ advised, meal }) => advised && meal.item?.id === item);
}

function paragraphsOn(view: View, risk: Risk, numbers: boolean): Text[] {
  const facts = factsBehind(view, risk, numbers);
  const met = risk.risk === "bad-meal" ? { ...risk, odds: oddsThatFit(view.lazyFood(), risk.odds) } : risk;
  return [...facts, ...(facts.length > 0 ? [""] : []), explainRisk(met, numbers)];
}

/** What the player needs to know to answer. */
function factsBehind(view: View, risk: Risk, numbers: boolean): Text[] {
  if (risk.risk === "join") return describeGod(risk.god, numbers);
  if (risk.risk !== "pool" && risk.risk !== "smoke") return [];
  const wager = view.wagers().find(({ at }) => at === view.player.at);
  return wager === undefined ? [] : wagerParagraphs(view, wager, numbers);
}
