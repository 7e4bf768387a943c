/** The boons at the stairs: what each would change, and what paying for it would leave. */
import { BOONS, type BoonId, GROWTH } from "../../content/boons.js";
import { STARVATION } from "../../content/hunger.js";
import { hungerGauge } from "../../drawing/gauges.js";
import { type Text, faint, ink, keyHints, padEnd, strong, wrap } from "../../drawing/text.js";
import type { BoonOffer } from "../../engine/view/offers.js";
import { describeBoon } from "../../narration/describe/boons.js";
import { counted } from "../../narration/grammar.js";
import { titleOf } from "../../narration/names.js";
import { explainRefusal } from "../../narration/refusals.js";
import { bandOf } from "../../picture/frame.js";
import { foodAtHand } from "../../picture/worth.js";
import { type Row, letterAt } from "../kit/menu.js";
import { changesTo } from "./comparing.js";
import { eat } from "./food.js";
import type { GameScreen } from "./game-screen.js";
import { isOnWayDown, takeWayDown, walkToNearestWay } from "./ways.js";

const WIDTH = 62;
const NAME_WIDTH = 16;
const GAUGE_WIDTH = 28;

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
  do {
    const picked = await chooseFromOffer(screen);
    if (picked === null) return;
    if (picked === "descend") return takeWayDown(screen);
    if (picked === "eat") await eat(screen);
    else if (isOnWayDown(screen.view)) await screen.perform({ type: "grow", boon: picked });
    else if (!(await walkToNearestWay(screen))) return;
  } while (screen.goesOn && screen.view.offers().length > 0 && (wasThreatened || !screen.threatened));
}

function chooseFromOffer(screen: GameScreen): Promise<BoonId | "eat" | "descend" | null> {
  const offers = screen.view.offers();
  const isThere = isOnWayDown(screen.view);
  const eats = screen.view.eater().feedsOn !== "nothing";
  return screen.choose<BoonId | "eat" | "descend">({
    title: isThere ? "Grow, and pay from your stomach" : "On offer at the stairs",
    header: offers[0] === undefined ? [] : [...termsOf(screen, offers[0]), ""],
    rows: [
      ...offers.flatMap((offer, index) => boonRows(screen, offer, index)),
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
  const outlook = [
    refusal === null && canStarve ? `You could then faint in ${counted(faintIn, "turn")}. ` : "",
    `You have ${foodAtHand(view.lazyFood())} more food at hand.`,
  ];
  return [
    [
      "A boon costs ",
      strong(`${price} food`, "yellow"),
      `, and each costs ${GROWTH.priceRise} more than the last.`,
    ],
    stomach("Now", satiation),
    ...(refusal === null ? [stomach("After", left)] : wrap(ink("lightred", explainRefusal(refusal)), WIDTH)),
    ...(numbers ? wrap(outlook.map(faint), WIDTH) : []),
  ];
}

function boonRows(
  { view, numbers, reader }: GameScreen,
  { boon, refusal }: BoonOffer,
  index: number,
): Row<BoonId>[] {
  const changes = changesTo(view.player, view.withBoon(boon), numbers) ?? faint(BOONS[boon].kind);
  const about = wrap(describeBoon(boon, reader), WIDTH);
  return [
    {
      value: boon,
      key: letterAt(index),
      text: [padEnd(strong(titleOf(boon)), NAME_WIDTH), changes],
      disabled: refusal !== null,
    },
    ...about.map((line) => ({ heading: ["     ", line] })),
  ];
}
