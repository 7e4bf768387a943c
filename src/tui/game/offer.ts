/** The boons at the stairs: what each would change, and what paying for it would leave. */
import { knownPrey } from "../../advice/hunting.js";
import { BOONS, type BoonId, GROWTH } from "../../content/boons.js";
import { STARVATION } from "../../content/hunger.js";
import { hungerGauge } from "../../drawing/gauges.js";
import { type Text, faint, ink, keyHints, strong, wrap } from "../../drawing/text.js";
import type { BoonOffer } from "../../engine/view/offers.js";
import { describeBoon } from "../../narration/describe/boons.js";
import { counted, listed } from "../../narration/grammar.js";
import { titleOf } from "../../narration/names.js";
import { explainRefusal } from "../../narration/refusals.js";
import { bandOf } from "../../picture/frame.js";
import { foodAtHand } from "../../picture/worth.js";
import { type Choice, letterAt } from "../kit/menu.js";
import { changesTo } from "./comparing.js";
import { eat } from "./food.js";
import type { GameScreen } from "./game-screen.js";
import { headCount } from "./wagers.js";
import { isOnWayDown, takeWayDown, walkToNearestWay } from "./ways.js";

const WIDTH = 66;
const GAUGE_WIDTH = 28;

type Answer = BoonId | "eat" | "descend";

/** Whether a boon could be paid for, if need be after eating what is at hand. */
export function canAffordBoon({ view }: GameScreen): boolean {
  const [offer] = view.offers();
  if (offer === undefined || offer.refusal === null) return offer !== undefined;
  const food = foodAtHand(view.lazyFood());
  return food > 0 && view.player.satiation + food - offer.price >= STARVATION.abilityMargin;
}

/** It stays open from one boon or meal to the next. Away from the stairs, picking a boon walks there first. */
export async function showOffer(screen: GameScreen): Promise<void> {
  if (screen.view.offers().length === 0) {
    return screen.say("No boon is on offer. Each way down has its own, shown once you find it.");
  }
  // A key meant for the stairs must not throw the offer away unseen.
  await screen.terminal.dropKeys();
  const wasThreatened = screen.threatened;
  // A boon keeps its letter when another is taken, so that a doubled key does not buy two.
  const order = screen.view.offers().map(({ boon }) => boon);
  do {
    const picked = await chooseFromOffer(screen, order);
    if (picked === null) return;
    if (picked === "descend") return takeWayDown(screen);
    if (picked === "eat") await eat(screen);
    else if (isOnWayDown(screen.view)) await screen.perform({ type: "grow", boon: picked });
    else if (!(await walkToNearestWay(screen))) return;
  } while (screen.goesOn && screen.view.offers().length > 0 && (wasThreatened || !screen.threatened));
}

function chooseFromOffer(screen: GameScreen, order: readonly BoonId[]): Promise<Answer | null> {
  const offers = screen.view.offers();
  const isThere = isOnWayDown(screen.view);
  const eats = screen.view.eater().feedsOn !== "nothing";
  return screen.choose<Answer>({
    title: isThere ? "Grow, and pay from your stomach" : "On offer at the stairs",
    header: offers[0] === undefined ? [] : [...termsOf(screen, offers[0]), ""],
    rows: [
      ...offers.map((offer) => boonChoice(screen, offer, order.indexOf(offer.boon))),
      { heading: "" },
      ...(eats ? [{ value: "eat" as const, key: "e", text: "Eat something first" }] : []),
      { value: "descend", key: ">", text: ["Go down", faint(", and give up what is left of the offer")] },
    ],
    start: null,
    footer: keyHints(["letter", isThere ? "take that boon" : "walk to the stairs"], ["Esc", "back"]),
  });
}

/** Every boon of an offer has the same price. */
function termsOf({ view, frame, numbers }: GameScreen, { price, refusal }: BoonOffer): Text[] {
  const { satiation, hungerRate, canStarve } = view.player;
  if (price === 0) return ["You have no stomach to pay from, and may take one for nothing."];
  const stomach = (label: string, level: number): Text => {
    const { name, colour } = bandOf({ ...frame, satiation: level });
    const gauge = hungerGauge({ ...frame, satiation: level }, GAUGE_WIDTH, numbers);
    return [faint(label.padEnd(7)), gauge, " ", strong(name, colour), numbers ? ` ${level}` : ""];
  };
  const left = satiation - price;
  const faintIn = Math.max(0, Math.ceil((left - STARVATION.faintUnder + 1) / hungerRate));
  const faints =
    faintIn === 0
      ? ink("lightred", "You could faint at once. ")
      : faint(`You could faint in ${counted(faintIn, "turn")}. `);
  const prey = headCount(knownPrey(view).map(({ monster }) => monster));
  const why =
    refusal === "cannot-afford" ? "Your stomach does not hold enough." : refusal && explainRefusal(refusal);
  const cost = strong(`${price} food`, "yellow");
  const atHand = faint(`At hand: ${foodAtHand(view.lazyFood())} more food.`);
  return [
    ["A boon costs ", cost, `, and each costs ${GROWTH.priceRise} more than the last.`],
    stomach("Now", satiation),
    why === null ? stomach("After", left) : ink("lightred", why),
    ...(numbers ? [[refusal === null && canStarve ? faints : "", atHand]] : []),
    ...(prey.length > 0 ? [faint(`Left to hunt here: ${listed(prey)}.`)] : []),
  ].flatMap((line) => wrap(line, WIDTH));
}

function boonChoice(screen: GameScreen, { boon, refusal }: BoonOffer, index: number): Choice<BoonId> {
  const { view, numbers, reader } = screen;
  return {
    value: boon,
    key: letterAt(index),
    text: strong(titleOf(boon)),
    cells: [changesTo(view.player, view.withBoon(boon), numbers) ?? faint(BOONS[boon].kind)],
    under: wrap(describeBoon(boon, reader), WIDTH),
    disabled: refusal !== null,
  };
}
