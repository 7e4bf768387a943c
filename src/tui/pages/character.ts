/** Pages about the character. */
import { SKILL_IDS, STAT_IDS, idsOf } from "../../content/basics.js";
import type { BoonId } from "../../content/boons.js";
import { GODS, type GodId, PIETY } from "../../content/gods.js";
import { POTION_IDS } from "../../content/potions.js";
import { SPECIES } from "../../content/species.js";
import { bar } from "../../drawing/gauges.js";
import { type Text, faint, ink, strong, tabulate, wrap } from "../../drawing/text.js";
import { abilityCostRange } from "../../engine/magic/costs.js";
import type { View } from "../../engine/view/view.js";
import { describeBoon } from "../../narration/describe/boons.js";
import { type Reader, readerOf } from "../../narration/describe/reader.js";
import { describeAura, describeMutation, describeStatus } from "../../narration/describe/traits.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { auraLabel, characterTitle, hungerCauseName, nameOf, titleOf } from "../../narration/names.js";
import { signed, span } from "../../narration/numbers.js";
import { describeGod } from "../../reference/gods.js";
import { vampireTable } from "../../reference/vampires.js";
import type { Page } from "../kit/pager.js";
import { portraitOf } from "./portrait.js";
import { pageText } from "./rules.js";

const RESISTANCE_NAMES = {
  poison: "poison",
  fire: "fire",
  cold: "cold",
  negative: "draining",
  torment: "torment",
};

export function characterPage(view: View, numbers: boolean): Page {
  const { player } = view;
  const species = SPECIES[player.species];
  const reader = readerOf(view, numbers);
  const lines = (width: number): Text[] => [
    ...portraitOf(view).map((row, index) => [row, "  ", summaryLines(view)[index] ?? ""]),
    ...player.boons.map((boon) => boonLine(boon, reader)),
    ...conditionLines(view, reader),
    ...(numbers && species.feedsOn === "blood"
      ? ["", ...vampireTable(player.hungerState, width).map(pageText)]
      : []),
    "",
    ...figureLines(view, numbers),
  ];
  return { title: `${player.name}, ${characterTitle(player.species, player.background)}`, lines };
}

const SUMMARY_WIDTH = 52;

/** What stands beside the portrait. */
function summaryLines(view: View): Text[] {
  const { species, stats, drained, resistances } = view.player;
  const { skills } = view.sheet();
  const strengths = STAT_IDS.map((stat) => {
    const whole = drained[stat] > 0 ? ` of ${stats[stat] + drained[stat]}` : "";
    return `${capitalise(stat)} ${stats[stat]}${whole}`;
  });
  const trained = SKILL_IDS.filter((skill) => skills[skill] > 0).map((skill) => `${skill} ${skills[skill]}`);
  const resisted = idsOf(RESISTANCE_NAMES)
    .filter((id) => resistances[id] !== 0)
    .map((id) => `${RESISTANCE_NAMES[id]} ${resistances[id]}`);
  return [
    ink("cyan", SPECIES[species].about),
    strengths.join(", "),
    [faint("Skills: "), trained.join(", ") || "none"],
    [faint("Resists: "), resisted.join(", ") || "nothing"],
    [faint("Seed: "), view.seed],
  ].flatMap((line) => wrap(line, SUMMARY_WIDTH));
}

/** Each figure of the sidebar, and a few more, with what it means. */
function figureLines(view: View, numbers: boolean): Text[] {
  const { level, experience, nextLevelAt, healing, ...player } = view.player;
  const causes = view
    .hungerParts()
    .map(({ cause, amount }) =>
      cause === "base" ? `the usual ${amount}` : `${hungerCauseName(cause)} ${signed(amount)}`,
    );
  const scent = view.scent();
  const figures: (readonly [label: string, value: string | number, meaning: string] | false)[] = [
    [
      "Level",
      level,
      nextLevelAt === null ? "the highest" : `${nextLevelAt - experience} more experience to the next`,
    ],
    [
      "HP",
      `${player.hp}/${player.maxHp}`,
      healing > 0 ? `you heal ${Math.round(100 * healing)} in 100 turns` : "you are not healing",
    ],
    ["MP", `${player.mp}/${player.maxMp}`, "spells are paid for with these, and with food"],
    numbers && ["Hunger", player.hungerRate, `food burnt each turn: ${causes.join(", ") || "none"}`],
    ["Armour", player.armour, "takes up to this much off each blow"],
    ["Evasion", player.evasion, "the higher, the more blows miss you"],
    ["To hit", player.accuracy, "the higher, the more of your blows land"],
    ["Damage", player.damage, "the most that one of your blows can deal"],
    ["Stealth", player.stealth, "the higher, the later you are noticed"],
    ["Step time", player.stepTime, "10 is ordinary, and less is quicker"],
    scent > 0 && ["Scent", scent, "hungry beasts smell your meat from this many steps"],
  ];
  const rows = figures
    .filter((row) => row !== false)
    .map(([label, value, meaning]) => [label, ink("white", `${value}`), faint(meaning)]);
  return tabulate(rows, "lrl");
}

function boonLine(boon: BoonId, reader: Reader): Text {
  return [strong(`${titleOf(boon)}: `, "yellow"), describeBoon(boon, reader)];
}

function conditionLines({ player, aura }: View, reader: Reader): Text[] {
  const statuses = idsOf(player.statuses).map((status) => [
    strong(`${titleOf(status)}, ${counted(player.statuses[status] ?? 0, "turn")}: `),
    describeStatus(status, reader),
  ]);
  return aura === null ? statuses : [...statuses, [strong(`${auraLabel(aura)}: `), describeAura(aura)]];
}

export function religionPage({ player }: View, numbers: boolean): Page {
  const { god, piety, penance, tithe } = player;
  if (god === null) {
    return {
      title: "Religion",
      lines: ["You follow no god. Pray at an altar to join one."],
    };
  }
  const lines: Text[] = [
    [faint("Piety "), bar(piety, PIETY.max, 40, "lightmagenta"), ` ${piety}/${PIETY.max}`],
  ];
  if (penance > 0)
    lines.push(ink("lightred", `You owe ${penance} penance, which gains in piety pay off first.`));
  if (tithe > 0) lines.push(ink("yellow", `You owe ${tithe} piety for your last meal.`));
  return {
    title: titleOf(god),
    lines: [...lines, "", ...describeGod(god, numbers), "", ...powerLines(god, piety, numbers)],
  };
}

function powerLines(god: GodId, piety: number, numbers: boolean): Text[] {
  const { powers } = GODS[god];
  const rows = idsOf(powers).map((ability) => {
    const opensAt = powers[ability] ?? 0;
    const cells = [titleOf(ability), `${opensAt}`, numbers ? span(abilityCostRange(ability)) : ""];
    return piety >= opensAt ? cells : cells.map(faint);
  });
  return tabulate(
    [["Power", "from piety", numbers ? "food" : ""].map((heading) => strong(heading)), ...rows],
    "lrr",
  );
}

function mutationLines(view: View, reader: Reader): Text[] {
  const { mutations, activeMutations } = view.sheet();
  return idsOf(mutations).map((id) => {
    const level = mutations[id] ?? 0;
    const active = activeMutations[id] ?? 0;
    const held = active < level ? ` Thirst holds it to level ${active}.` : "";
    return [strong(`${titleOf(id)} ${level}: `), describeMutation(id, level, reader), ink("yellow", held)];
  });
}

export function mutationsPage(view: View, numbers: boolean): Page {
  const reader = readerOf(view, numbers);
  const lines = [...view.player.boons.map((boon) => boonLine(boon, reader)), ...mutationLines(view, reader)];
  return { title: "Boons and mutations", lines: lines.length > 0 ? lines : ["You have none."] };
}

export function knownItemsPage(view: View): Page {
  const { identified } = view.sheet();
  const untried = POTION_IDS.filter((id) => !identified.some(({ item }) => item === id));
  const names = untried.map((id) => nameOf(id).replace("potion of ", ""));
  const known = tabulate(identified.map(({ item, looks }) => [nameOf(item), faint(nameOf(looks))]));
  return {
    title: "Known items",
    lines: [
      ...(known.length > 0 ? known : ["You know no potion or ring by sight yet. Using one identifies it."]),
      ...(untried.length > 0 ? ["", strong("Potions not yet known"), faint(names.join(", "))] : []),
    ],
  };
}
