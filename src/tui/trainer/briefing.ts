/** What a drill says before it starts, and while it is played. */
import { type Style, type Text, faint, ink, keyHints, strong, wrap } from "../../drawing/text.js";
import { counted } from "../../narration/grammar.js";
import type { Attempt } from "../../trainer/drills/attempt.js";
import type { Drill } from "../../trainer/drills/drill.js";
import type { MeasureId } from "../../trainer/drills/measures.js";
import type { App } from "../app.js";
import { ACTION_IDS, Keymap } from "../game/bindings.js";
import { showPage } from "../kit/pager.js";
import { star } from "./stars.js";

/** Short lines are easier to read. */
export const PROSE_WIDTH = 68;

const IN_SIDEBAR: readonly MeasureId[] = ["turn", "satiation", "hp", "piety"];
const TURNS_RUNNING_OUT = 50;

/** Puts the player's own key in place of an action's name in braces, such as `{eat}`. */
export function withKeyNames({ config }: App, paragraph: string, style: Style = {}): Text {
  const keymap = new Keymap(config.keys);
  return paragraph.split(/(\{[a-z-]+\})/).map((part) => {
    const action = ACTION_IDS.find((id) => part === `{${id}}`);
    return action === undefined ? { text: part, ...style } : strong(keymap.label(action), "yellow");
  });
}

export function drillProse(app: App, paragraphs: readonly string[]): Text[] {
  return paragraphs.flatMap((paragraph) => [...wrap(withKeyNames(app, paragraph), PROSE_WIDTH), ""]);
}

/** One of the three stars, and what it is for. */
export function starLines(won: boolean, name: string, text: Text): Text[] {
  const label = name.padEnd("Clean  ".length);
  const indent = " ".repeat(label.length + 2);
  return wrap(text, PROSE_WIDTH - indent.length).map((line, row) => [
    row === 0 ? [star(won), " ", strong(label)] : indent,
    line,
  ]);
}

/** False if the player backs out. */
export async function showBriefing(app: App, drill: Drill): Promise<boolean> {
  const { title, briefing, goal, par } = drill;
  const lines = [
    "",
    ...drillProse(app, briefing),
    ...starLines(false, "Goal", `${goal.text} You have ${counted(goal.turns, "turn")}.`),
    ...starLines(false, "Clean", "Make no mistake that the review can find."),
    ...starLines(false, "Par", par.text),
    faint("  If you ask for a hint, only the goal earns a star."),
    "",
  ];
  const footer = keyHints(["Enter", "start"], ["Esc", "back"]);
  return (await showPage(app.terminal, { title, lines, footer })) === "enter";
}

export function bannerOf(app: App, attempt: Attempt): Text[] {
  const coaching = attempt.coaching();
  if (coaching !== undefined) return [withKeyNames(app, coaching, { colour: "lightcyan" })];

  const { goal, par } = attempt.drill;
  const left = goal.turns - attempt.engine.checkpoint().turn;
  const hidden = attempt.readings(goal.needs).filter(({ measure }) => !IN_SIDEBAR.includes(measure));
  return [
    [strong("Goal ", "yellow"), goal.text],
    [strong("Par ", "yellow"), par.text],
    [
      ink(left <= TURNS_RUNNING_OUT ? "lightred" : "darkgrey", `${counted(left, "turn")} left`),
      hidden.map(({ text }) => faint(`, ${text}`)),
    ],
  ];
}
