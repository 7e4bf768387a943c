/** Draws a frame's figures: the character, then hunger, what is in sight, the larder and the offer. */
import { capitalise, counted } from "../narration/grammar.js";
import {
  type Frame,
  HEALTH_STEPS,
  type LarderLine,
  type OfferLine,
  type SightLine,
  bandOf,
} from "../picture/frame.js";
import { TURNING } from "../picture/frame-map.js";
import type { Area, Canvas } from "./canvas.js";
import { bar, healthColour, hungerGauge } from "./gauges.js";
import { creatureStyle } from "./map.js";
import { type Text, clip, faint, ink, strong, widthOf } from "./text.js";

const FIGURE_WIDTH = 8;
/** From this height the sidebar has gaps between its parts, and two lines for each creature. */
const ROOMY = 28;

/** `left` gives way if both do not fit. */
interface Line {
  readonly left: Text;
  readonly right?: Text;
}

/** A list under a heading. An entry is one line or more. */
interface Section {
  readonly title: string;
  readonly entries: readonly (readonly Line[])[];
}

/** `numbers` is false for practice with the states' names alone. */
export function drawSidebar(grid: Canvas, area: Area, frame: Frame, numbers: boolean): void {
  const { width, height } = area;
  const roomy = height >= ROOMY;
  const gap = roomy ? [{ left: "" }] : [];
  const lines = [
    ...characterLines(frame, width, roomy),
    ...gap,
    ...hungerLines(frame, width, numbers),
    ...statusLines(frame, width),
  ];
  const larder = frame.larder.map((line) => [larderLine(line, frame.turn, width, numbers)]);
  const sections: Section[] = [
    { title: "In sight", entries: frame.inSight.map((line) => sightLines(line, width, roomy, numbers)) },
    { title: "Larder", entries: larder.length > 0 ? larder : [[{ left: faint("nothing to eat") }]] },
    { title: "On offer at the stairs", entries: (frame.offers ?? []).map((line) => [offerLine(line)]) },
  ].filter(({ entries }) => entries.length > 0);

  const rooms = shareOut(sections, height - 1 - lines.length - sections.length * (1 + gap.length));
  sections.forEach(({ title, entries }, index) => {
    const shown = fitting(entries, rooms[index] ?? 0);
    const more = shown.length < entries.length ? faint(`${entries.length - shown.length} more`) : "";
    lines.push(...gap, heading(faint(title), width, more), ...shown.flat());
  });
  lines.slice(0, height - 1).forEach((line, row) => drawLine(grid, area, row, line));

  const turn = [faint("Turn "), `${frame.turn}`];
  const seed = clip([faint("Seed "), frame.seed], width - widthOf(turn) - 2);
  drawLine(grid, area, height - 1, { left: turn, right: seed });
}

function drawLine(grid: Canvas, { x, y, width }: Area, row: number, { left, right }: Line): void {
  const taken = right === undefined ? 0 : x + width - grid.writeRight(x + width, y + row, right);
  grid.write(x, y + row, left, taken === 0 ? width : width - taken - 1);
}

function heading(title: Text, width: number, right: Text = ""): Line {
  const gaps = right === "" ? 1 : 2;
  const line = "─".repeat(Math.max(0, width - widthOf(title) - widthOf(right) - gaps));
  return { left: [title, ink("shadow", ` ${line}`)], right };
}

/** Deals out lines in rounds, so that no long list crowds out a short one. The first list has two a round. */
function shareOut(sections: readonly Section[], room: number): number[] {
  const wanted = sections.map(({ entries }) => entries.flat().length);
  const given = wanted.map(() => 0);
  const round = [0, ...wanted.keys()];
  const total = wanted.reduce((sum, lines) => sum + lines, 0);
  for (let left = Math.min(room, total), turn = 0; left > 0; turn++) {
    const index = round[turn % round.length] ?? 0;
    if ((given[index] ?? 0) >= (wanted[index] ?? 0)) continue;
    given[index] = (given[index] ?? 0) + 1;
    left--;
  }
  return given;
}

/** The first entries, as many as fit whole. */
function fitting(entries: Section["entries"], room: number): Section["entries"] {
  let used = 0;
  return entries.filter((entry) => (used += entry.length) <= room);
}

function characterLines(frame: Frame, width: number, roomy: boolean): Line[] {
  const { hp, maxHp, mp, maxMp, gold, faith, progress, level, armour, evasion } = frame;
  const figureWidth = Math.max(FIGURE_WIDTH, 2 * `${Math.max(maxHp, maxMp)}`.length + 2);
  const barWidth = width - figureWidth - "HP ".length;
  const health = healthColour(hp / maxHp);
  const hpFigure = ink(health === "green" ? "white" : health, `${hp}/${maxHp}`);
  const who = frame.name === "" ? strong(frame.title) : [strong(frame.name), `, ${frame.title}`];
  const owned = [
    gold > 0 ? `${gold} gold` : "",
    ink("lightmagenta", gold > 0 && faith ? `  ${faith}` : faith),
  ];
  return [
    { left: who, right: strong(frame.place, "yellow") },
    { left: [faint("HP "), bar(hp, maxHp, barWidth, health)], right: hpFigure },
    { left: [faint("MP "), bar(mp, maxMp, barWidth, "blue")], right: `${mp}/${maxMp}` },
    {
      left: [faint("Level "), `${level}`, faint("  Armour "), `${armour}`, faint("  Evasion "), `${evasion}`],
    },
    ...(roomy && progress !== null ? [{ left: faint(`${progress}% of the way to level ${level + 1}`) }] : []),
    { left: ink("cyan", frame.weapon), right: owned },
  ];
}

function statusLines({ statuses, rot, turn }: Frame, width: number): Line[] {
  const labels = statuses.map(({ name, colour, endsAt }) =>
    ink(colour, endsAt === null ? name : `${name} ${counted(endsAt - turn, "turn")}`),
  );
  if (rot > 0) labels.push(ink("red", `${rot} HP rotted`));
  return flow(labels, " ", width);
}

/** Sets phrases side by side with `mark` and a space between them, and never breaks one across lines. */
function flow(phrases: readonly Text[], mark: Text, width: number): Line[] {
  const lines: Text[][] = [];
  let used = Infinity;
  phrases.forEach((phrase, index) => {
    const marked = index < phrases.length - 1 ? [phrase, mark] : phrase;
    const length = widthOf(marked);
    const fits = used + length < width;
    if (fits) lines.at(-1)?.push(" ", marked);
    else lines.push([marked]);
    used = fits ? used + 1 + length : length;
  });
  return lines.map((left) => ({ left }));
}

function hungerLines(frame: Frame, width: number, numbers: boolean): Line[] {
  const band = bandOf(frame);
  const state = { text: band.name, colour: band.colour, bold: true, reverse: band === frame.bands[0] };
  const gauge = { left: hungerGauge(frame, width, numbers) };
  if (!numbers) return [heading(state, width), gauge];
  if (frame.rate === 0) return [heading(state, width), gauge, { left: faint("no hunger") }];
  const forecast = frame.forecast.map(([what, at], index) =>
    index === 0
      ? [`${capitalise(what)} in `, ink("white", counted(at - frame.turn, "turn"))]
      : faint(`${what} in ${at - frame.turn}`),
  );
  const causes = frame.causes === "" ? [] : frame.causes.split(", ").map(faint);
  const rate = [ink("white", `-${frame.rate}`), faint(" a turn")];
  return [
    heading([state, strong(` ${frame.satiation}`)], width, rate),
    gauge,
    ...flow(causes, faint(","), width),
    ...flow(forecast, faint(","), width),
  ];
}

/** Food shows what it would give now, or if it is a gamble its odds, and then how long it will last. */
function larderLine(line: LarderLine, turn: number, width: number, numbers: boolean): Line {
  const { name, colour, kind, gain, safe, decay } = line;
  if (!numbers) return { left: ink(colour, name), right: ink(colour, kind) };
  const risk = safe === 0 ? ink("lightred", kind || "harmful") : ink("yellow", `${safe}% safe`);
  const worth = safe < 100 ? risk : `+${gain}`;
  if (decay === null) return { left: ink(colour, name), right: [worth, faint(safe < 100 ? "" : " food")] };

  const left = decay[1] - turn;
  const figures = [worth, ink(left <= TURNING ? "lightred" : "darkgrey", ` ${decay[0]} in ${left}`)];
  // The animal matters less than the figures, so it is the name that gives way, and by whole words.
  const [count, ...noun] = name.split(" ");
  const shortName = `${count} ${noun.includes("of") ? noun.slice(2).join(" ") : noun.at(-1)}`;
  return { left: ink(colour, widthOf([name, figures]) < width ? name : shortName), right: figures };
}

function offerLine({ name, price, affordable }: OfferLine): Line {
  return { left: affordable ? ink("lightgreen", name) : name, right: [`${price}`, faint(" food")] };
}

function sightLines(line: SightLine, width: number, roomy: boolean, numbers: boolean): Line[] {
  const { glyph, colour, mood, name, where, health, meatColour, chunks, doingColour = "darkgrey" } = line;
  const who = [{ text: glyph, ...creatureStyle(colour, mood) }, ` ${name}`];
  const located = [who, faint(where === undefined ? "" : ` ${where}`)];
  const doing = line.doing ?? (mood === "awake" ? "" : mood);
  const meat = ink(meatColour, line.meat);
  const healthBar = (length: number): Text =>
    bar(health, HEALTH_STEPS, length, healthColour(health / HEALTH_STEPS));
  if (roomy) {
    const count = faint(numbers && chunks !== "" ? `, ${chunks} ${chunks === "1" ? "chunk" : "chunks"}` : "");
    return [
      { left: located, right: ink(doingColour, doing) },
      { left: ["  ", healthBar(2 * HEALTH_STEPS)], right: [meat, count] },
    ];
  }
  // Words are never cut short: the lesser ones give way, and then the line breaks.
  const [chief = ""] = doing.split(", ");
  const wounds = mood === "awake" || health < HEALTH_STEPS ? [" ", healthBar(HEALTH_STEPS)] : "";
  const noted = (subject: Text, note: string): Text => [
    subject,
    wounds,
    ink(doingColour, note && ` ${note}`),
  ];
  const left = [noted(located, doing), noted(located, chief), noted(who, chief)].find(
    (each) => widthOf([each, meat]) < width,
  );
  if (left !== undefined) return [{ left, right: meat }];
  const meatLines = meatColour === "darkgrey" ? [] : [{ left: "", right: meat }];
  return [{ left: noted(located, chief) }, ...meatLines];
}
