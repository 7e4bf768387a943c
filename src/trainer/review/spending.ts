/** What the food of a stretch of play was burnt on. */
import { sum } from "simple-statistics";
import { idsOf } from "../../content/basics.js";
import { BURDENS, type LedgerCause } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { counted } from "../../narration/grammar.js";
import { hasQuarry } from "../../recording/situations.js";
import { type PastStep, struckABlow } from "./history.js";

const OUTLAYS = {
  walking: "Walking",
  resting: "Resting and waiting",
  chasing: "Chasing prey",
  fighting: "Fighting",
  chores: "Meals and other chores",
  gear: "Hungry gear",
  burden: "A burden",
  magic: "Spells and abilities",
  rage: "The end of your rages",
  growth: "Growth",
  labour: "Cutting the Comb",
  drained: "Monsters, cards and draughts",
} as const;
export type Outlay = keyof typeof OUTLAYS;

/** What is paid at once, and not by the turn. Any other such loss is `drained`. */
const LUMP_SUMS: Partial<Record<LedgerCause, Outlay>> = {
  melee: "fighting",
  spell: "magic",
  ability: "magic",
  berserk: "rage",
  growth: "growth",
  labour: "labour",
};

/** An outlay under this share of the whole is not worth a line. */
const LEAST_SHARE = 0.04;

export function outlaysIn(
  steps: readonly PastStep[],
): { kind: Outlay; turn: number; cost: number; text: string }[] {
  const payments = steps.flatMap(paymentsIn).filter(({ cost }) => cost > 0);
  const total = sum(payments.map(({ cost }) => cost));
  return idsOf(OUTLAYS).flatMap((kind) => {
    const ofKind = payments.filter(({ outlay }) => outlay === kind);
    const [cost, turns] = [sum(ofKind.map((each) => each.cost)), sum(ofKind.map((each) => each.turns))];
    const text = `${OUTLAYS[kind]} burnt ${cost}${turns === 0 ? "" : ` in ${counted(turns, "turn")}`}.`;
    return ofKind[0] === undefined || cost < total * LEAST_SHARE
      ? []
      : { kind, turn: ofKind[0].turn, cost, text };
  });
}

function paymentsIn(step: PastStep): { outlay: Outlay; turn: number; turns: number; cost: number }[] {
  const [turn, turns] = [step.began, step.ended - step.began];
  const share = (table: object): number =>
    turns *
    sum(
      step.situation.hungerParts.map(({ cause, amount }) =>
        Object.hasOwn(table, cause) ? Math.max(0, amount) : 0,
      ),
    );
  const [gear, burden] = [share(ITEMS), share(BURDENS)];
  const losses = step.events.flatMap((event) =>
    event.type === "satiation" && event.cause !== "limit" ? event : [],
  );
  const burnt = -sum(losses.map(({ cause, amount }) => (cause === "metabolism" ? amount : 0)));
  return [
    { outlay: useOf(step), turn, turns, cost: burnt - gear - burden },
    { outlay: "gear", turn, turns, cost: gear },
    { outlay: "burden", turn, turns, cost: burden },
    ...losses
      .filter(({ cause }) => cause !== "metabolism")
      .map(({ cause, amount }) => ({ outlay: LUMP_SUMS[cause] ?? "drained", turn, turns: 0, cost: -amount })),
  ];
}

function useOf(step: PastStep): Outlay {
  const { command, situation } = step;
  if (struckABlow(step) || situation.threatDistance !== null) return "fighting";
  if (command?.type === "wait") return "resting";
  if (command?.type !== "move") return "chores";
  return hasQuarry(situation) ? "chasing" : "walking";
}
