/** Pages about the character. */
import { SKILL_IDS, STAT_IDS, idsOf } from "../../content/basics.js";
import { GODS, type GodId, PIETY } from "../../content/gods.js";
import { POTION_IDS } from "../../content/potions.js";
import { SPECIES } from "../../content/species.js";
import { bar } from "../../drawing/gauges.js";
import { type Text, faint, ink, strong, tabulate } from "../../drawing/text.js";
import { abilityCostRange } from "../../engine/magic/costs.js";
import type { PlayerView, View } from "../../engine/view/view.js";
import { type Reader, readerOf } from "../../narration/describe/reader.js";
import { describeAura, describeMutation, describeStatus } from "../../narration/describe/traits.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { auraLabel, characterTitle, hungerCauseName, nameOf, titleOf } from "../../narration/names.js";
import { signed, span } from "../../narration/numbers.js";
import { describeGod } from "../../reference/gods.js";
import { vampireTable } from "../../reference/vampires.js";
import type { Page } from "../kit/pager.js";
import { pageText } from "./rules.js";

type Figure = readonly [label: string, value: string | number];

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
  const hunger = view.hungerParts().map(({ cause, amount }) => `${hungerCauseName(cause)} ${signed(amount)}`);
  const rate = `${player.hungerRate} a turn${hunger.length > 0 ? `: ${hunger.join(", ")}` : ""}`;
  const lines = (width: number): Text[] => [
    ...figureLines(view),
    "",
    ink("cyan", species.about),
    ...(numbers ? [[faint("Hunger "), rate]] : []),
    [faint("Seed "), view.seed],
    ...conditionLines(view, readerOf(view, numbers)),
    ...(numbers && species.feedsOn === "blood"
      ? ["", ...vampireTable(player.hungerState, width).map(pageText)]
      : []),
  ];
  return { title: `${player.name}, ${characterTitle(player.species, player.background)}`, lines };
}

function figureLines(view: View): Text[] {
  const { player } = view;
  const { skills } = view.sheet();
  const columns: Figure[][] = [
    bodyFigures(player),
    [
      ["armour", player.armour],
      ["evasion", player.evasion],
      ["to hit", player.accuracy],
      ["damage", player.damage],
      ["stealth", player.stealth],
      ["step time", player.stepTime],
      ["healing", player.healing.toFixed(2)],
    ],
    SKILL_IDS.map((skill) => [skill === "stealth" ? "stealth skill" : skill, skills[skill]]),
    idsOf(RESISTANCE_NAMES).map((id) => [`resist ${RESISTANCE_NAMES[id]}`, player.resistances[id] || "-"]),
  ];
  const height = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length: height }, (_, row) =>
    columns.flatMap((column) => [faint(column[row]?.[0] ?? ""), `${column[row]?.[1] ?? ""}`]),
  );
  return tabulate(rows, "lrlrlrlr");
}

function bodyFigures(player: PlayerView): Figure[] {
  const { level, experience, nextLevelAt, stats, drained } = player;
  return [
    ["level", level],
    ["next in", nextLevelAt === null ? "-" : nextLevelAt - experience],
    ["health", `${player.hp}/${player.maxHp}`],
    ["magic", `${player.mp}/${player.maxMp}`],
    ...STAT_IDS.map((stat): Figure => {
      const whole = drained[stat] > 0 ? `/${stats[stat] + drained[stat]}` : "";
      return [capitalise(stat.slice(0, 3)), `${stats[stat]}${whole}`];
    }),
  ];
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
      lines: ["You follow no god. Pray at an altar to join one: the Temple has them all."],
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

export function mutationsPage(view: View, numbers: boolean): Page {
  const { mutations, activeMutations } = view.sheet();
  const innate = SPECIES[view.player.species].mutations;
  const lines = idsOf(mutations).flatMap((id): Text[] => {
    const level = mutations[id] ?? 0;
    const active = activeMutations[id] ?? 0;
    const origin = (innate[id] ?? 0) >= level ? " (innate)" : "";
    const held = active < level ? ` Thirst holds it to level ${active}.` : "";
    return [
      [strong(`${titleOf(id)} ${level}`), faint(origin)],
      [`  ${describeMutation(id, level, readerOf(view, numbers))}`, ink("yellow", held)],
    ];
  });
  return { title: "Mutations", lines: lines.length > 0 ? lines : ["You have none."] };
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
