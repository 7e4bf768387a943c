/** Draws a frame's figures: the character, then hunger, the larder and what is in sight. */
import { capitalise } from "../narration/grammar.js";
import { type Frame, HEALTH_STEPS, type LarderLine, type SightLine, bandOf } from "../picture/frame.js";
import type { Area, Canvas } from "./canvas.js";
import { bar, healthColour, hungerGauge } from "./gauges.js";
import { MOOD_STYLES } from "./map.js";
import { type Text, clip, faint, ink, padEnd, padStart, strong, widthOf } from "./text.js";

const FIGURE_WIDTH = 8;

/** `numbers` is false for practice with the states' names alone. */
export function drawSidebar(grid: Canvas, area: Area, frame: Frame, numbers: boolean): void {
  const { width, height } = area;
  const roomy = height >= 28;
  const gap = roomy ? [""] : [];
  const top = [...characterLines(frame, width), ...gap, ...hungerLines(frame, width, numbers), ...gap];
  const larder = frame.larder.map((line) => [larderLine(line, frame.turn, width, numbers)]);
  const inSight = frame.inSight.map((line) => sightLines(line, width, numbers));

  // The two lists share what is left after their headings and the last line.
  const room = height - top.length - gap.length - 3;
  const forSight = Math.min(inSight.flat().length, Math.max(room >> 1, room - Math.max(1, larder.length)));
  const shelves = shortened(larder.length > 0 ? larder : [[faint("nothing to eat")]], room - forSight);
  const seen = forSight > 0 ? [...gap, heading("In sight", width), ...shortened(inSight, forSight)] : [];
  grid.writeLines({ ...area, height: height - 1 }, [...top, heading("Larder", width), ...shelves, ...seen]);

  const turn = [faint("Turn "), `${frame.turn}`];
  const seed = clip([faint("Seed "), frame.seed], width - widthOf(turn) - 2);
  grid.write(area.x, area.y + height - 1, spread(turn, seed, width));
}

/** `left` gives way if both do not fit. */
function spread(left: Text, right: Text, width: number): Text {
  const room = width - widthOf(right);
  const gap = room - widthOf(left);
  if (room === width) return left;
  return gap > 0 ? [left, " ".repeat(gap), right] : [padEnd(left, room - 1), " ", right];
}

function heading(title: Text, width: number, right: Text = ""): Text {
  const tail = widthOf(right) > 0 ? [" ", right] : "";
  const line = "─".repeat(Math.max(0, width - widthOf(title) - widthOf(tail) - 1));
  return [typeof title === "string" ? faint(title) : title, ink("shadow", ` ${line}`), tail];
}

/** As many whole entries as fit, and a count of the rest. */
function shortened(entries: readonly (readonly Text[])[], room: number): readonly Text[] {
  const lines = entries.flat();
  if (lines.length <= room || room < 2) return lines.slice(0, Math.max(0, room));
  const shown = entries.filter((_, index) => entries.slice(0, index + 1).flat().length < room);
  return [...shown.flat(), faint(`and ${entries.length - shown.length} more`)];
}

function characterLines(frame: Frame, width: number): Text[] {
  const { hp, maxHp, mp, maxMp, progress } = frame;
  const figureWidth = Math.max(FIGURE_WIDTH, 2 * `${Math.max(maxHp, maxMp)}`.length + 2);
  const barWidth = width - figureWidth - "HP ".length;
  const meter = (label: string, filled: Text, figure: Text): Text => [
    faint(`${label} `),
    filled,
    padStart(figure, figureWidth),
  ];
  const health = healthColour(hp / maxHp);
  const who = frame.name === "" ? strong(frame.title) : [strong(frame.name), `, ${frame.title}`];
  const figures = [
    [faint("XL "), `${frame.level}`, faint(progress === null ? "" : ` ${progress}%`)],
    [faint("  AC "), `${frame.armour}`, faint("  EV "), `${frame.evasion}`],
  ];
  return [
    spread(who, strong(frame.place, "yellow"), width),
    meter(
      "HP",
      bar(hp, maxHp, barWidth, health),
      ink(health === "green" ? "white" : health, `${hp}/${maxHp}`),
    ),
    meter("MP", bar(mp, maxMp, barWidth, "blue"), `${mp}/${maxMp}`),
    spread(figures, [faint("Gold "), `${frame.gold}`], width),
    spread(ink("cyan", frame.weapon), ink("lightmagenta", frame.faith), width),
    ...statusLines(frame, width),
  ];
}

/** There is always one line, so that the gauge below does not jump about. */
function statusLines({ statuses, rot, turn }: Frame, width: number): Text[] {
  const labels = statuses.map(({ name, colour, endsAt }) =>
    ink(colour, endsAt === null ? name : `${name} ${endsAt - turn}`),
  );
  if (rot > 0) labels.push(ink("red", `Rot ${rot}`));
  return flow(labels, " ", width);
}

/** Sets phrases side by side with `mark` and a space between them, and never breaks one across lines. */
function flow(phrases: readonly Text[], mark: Text, width: number): Text[] {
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
  return lines.length > 0 ? lines : [""];
}

function hungerLines(frame: Frame, width: number, numbers: boolean): Text[] {
  const band = bandOf(frame);
  const state = { ...strong(band.name, band.colour), reverse: band === frame.bands[0] };
  const gauge = hungerGauge(frame, width, numbers);
  if (!numbers) return [heading([state], width), gauge];
  if (frame.rate === 0) return [heading([state], width), gauge, faint("no hunger")];
  const forecast = frame.forecast.map(([what, at], index) => [
    `${index === 0 ? capitalise(what) : what} in `,
    ink("white", `${at - frame.turn}`),
  ]);
  return [
    heading([state, strong(` ${frame.satiation}`)], width, [ink("white", `-${frame.rate}`), faint("/turn")]),
    gauge,
    ...flow(frame.causes.split(", ").map(faint), faint(","), width),
    ...flow(forecast, ",", width),
  ];
}

/** Meat shows its odds, or without numbers its kind. Other food shows what it gives. */
function larderLine(line: LarderLine, turn: number, width: number, numbers: boolean): Text {
  const { name, colour, kind, gain, safe, decay } = line;
  if (!numbers) return spread(ink(colour, name), ink(colour, kind), width);
  const worth = safe < 100 ? ink(safe < 50 ? "lightred" : "yellow", `${safe}%`) : `+${gain}`;
  if (decay === null) return spread(ink(colour, name), worth, width);

  const left = decay[1] - turn;
  const clock = ink(left <= 30 ? "lightred" : "darkgrey", ` ${decay[0]} ${String(left).padStart(3)}`);
  if (kind === "") return spread(ink(colour, name), [worth, clock], width);
  const figures = [safe < 100 ? worth : "", clock];
  const room = width - widthOf(figures) - 1;
  // The kind matters more than the animal, so it is the name that gives way, and by whole words.
  const [count, ...noun] = name.split(" ");
  const wordings = [`${name}, ${kind}`, `${count} ${kind} ${noun.at(-1)}`, `${count} ${kind}`];
  const wording = wordings.find(({ length }) => length <= room) ?? kind;
  return spread(ink(colour, wording), figures, width);
}

function sightLines(line: SightLine, width: number, numbers: boolean): Text[] {
  const { glyph, colour, mood, name, health, meat, meatColour, chunks } = line;
  const wounds =
    health < HEALTH_STEPS ? [" ", bar(health, HEALTH_STEPS, 5, healthColour(health / HEALTH_STEPS))] : "";
  const doing = line.doing ?? (mood === "awake" ? undefined : mood);
  const who = (...notes: (string | undefined)[]): Text => [
    { text: glyph, colour, ...MOOD_STYLES[mood] },
    ` ${name}`,
    notes.map((note) => (note === undefined ? "" : faint(` ${note}`))),
    wounds,
  ];
  const full = who(line.where, doing);
  const kind = ink(meatColour, meat);
  const whole = [kind, faint(numbers && chunks !== "" ? ` ${chunks}` : "")];
  // Words are never cut short. The count of chunks gives way, then what a threat is doing and where it is, and then the line breaks.
  const briefer = mood === "awake" ? [who(line.where), who()] : [];
  const layouts = [[full, whole], ...[full, ...briefer].map((left) => [left, kind])];
  const [left, right] = layouts.find((layout) => widthOf(layout) < width) ?? [];
  return left && right ? [spread(left, right, width)] : [full, padStart(whole, width)];
}
