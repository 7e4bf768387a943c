/** A game on the screen: what is shown of it, and the one way by which keys become commands. */
import type { RefusalReason } from "../../content/refusals.js";
import type { Canvas, Painter } from "../../drawing/canvas.js";
import { Camera } from "../../drawing/map.js";
import { type Picture, drawPicture } from "../../drawing/picture.js";
import type { Text } from "../../drawing/text.js";
import type { Command, StepCommand } from "../../engine/commands/command.js";
import type { Refusal } from "../../engine/commands/refusal.js";
import { formatCommand } from "../../engine/commands/text.js";
import type { GameEvent } from "../../engine/core/events.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Progress } from "../../engine/game.js";
import type { View } from "../../engine/view/view.js";
import { type Reader, readerOf } from "../../narration/describe/reader.js";
import { type Message, danger, plain, warning } from "../../narration/message.js";
import { explainRefusal } from "../../narration/refusals.js";
import type { Frame } from "../../picture/frame.js";
import type { Recorder } from "../../saves/recorder.js";
import type { App } from "../app.js";
import type { Key } from "../kit/keys.js";
import { type Menu, choose } from "../kit/menu.js";
import { type Page, showPage } from "../kit/pager.js";
import { confirm } from "../kit/prompts.js";
import type { Terminal } from "../kit/terminal.js";
import { Keymap } from "./bindings.js";
import { celebrate } from "./growing.js";
import { Log } from "./log.js";
import { isAlarming, isDying, newsOf } from "./news.js";
import { Questions } from "./questions.js";
import { Tips } from "./tips.js";
import { prizeAndPrice, wagerHeading, wagersMet } from "./wagers.js";

/** What the screen needs of a recorder. */
export type Playable = Pick<
  Recorder,
  "engine" | "view" | "frame" | "messages" | "notice" | "problem" | "results" | "read"
>;

export interface PlayOptions {
  /** Paragraphs kept above the map, such as a goal. */
  readonly banner?: () => readonly Text[];
  /** Asked after every step, those of a long activity too. True ends play at once. */
  readonly done?: () => boolean;
  /** Gives words to stop a command with, or null to let it run. */
  readonly bars?: (command: Command) => Text | null;
  readonly tips?: false;
  /** Menus give away no advice: they are in a plain order, and point at nothing until an arrow is pressed. */
  readonly neutral?: boolean;
  readonly onHint?: () => void;
  /** False leaves out the death and victory screens. */
  readonly ending?: false;
}

export type Aimable = Extract<StepCommand, { type: "evoke" | "throw" | "fire" | "cast" | "ability" }>;

/** Makes one key of many commands. It is given the events of each as it ends, and gives the next, or null to stop. */
type Sequel = (events: readonly GameEvent[], view: View) => Command | null;

/** A long activity draws, and listens for a key, this often. A shorter one seems to take no time at all. */
const MILLISECONDS_BETWEEN_DRAWS = 40;
const LOG_PARAGRAPHS = 10;

type Steps = Iterable<readonly GameEvent[]>;

export class GameScreen {
  readonly terminal: Terminal;
  readonly keymap: Keymap;
  readonly log = new Log();
  numbers: boolean;
  /** Set once play should stop with the game still going. */
  leaving: "saved" | "done" | null = null;
  /** What was last aimed at an enemy, and that enemy's id. */
  lastShot: { readonly command: Aimable; readonly victim: number } | null = null;
  /** The position in which the hint was last asked for. */
  hintedAt: View | null = null;
  readonly tips: Tips | null;
  /** The walk that an enemy cut short, for as long as the player has done nothing since but fight. */
  interrupted: Command | null = null;
  readonly questions: Questions;
  private readonly camera = new Camera();

  constructor(
    private readonly app: App,
    private readonly game: Playable,
    readonly options: PlayOptions,
  ) {
    this.terminal = app.terminal;
    this.keymap = new Keymap(app.config.keys);
    this.questions = new Questions(!options.neutral);
    this.numbers = app.config.numbers;
    game.engine.autopickup = app.config.autopickup;
    this.tips = app.config.tips && options.tips !== false ? new Tips(this.keymap) : null;
  }

  get view(): View {
    return this.game.view;
  }

  get frame(): Frame {
    return this.game.frame;
  }

  get reader(): Reader {
    return readerOf(this.view, this.numbers);
  }

  get goesOn(): boolean {
    return this.leaving === null && this.view.outcome === "playing";
  }

  get threatened(): boolean {
    return this.view.monsters.some(({ threat }) => threat);
  }

  readonly paint: Painter = (grid) => this.paintWith(grid, {});

  paintWith(grid: Canvas, changes: Partial<Picture>): void {
    drawPicture(grid, {
      frame: this.frame,
      camera: this.camera,
      log: this.log.latest(LOG_PARAGRAPHS),
      unread: this.log.unread,
      banner: this.options.banner?.(),
      // The row of keys is kept free even when none is named, so that the map holds still.
      keys: this.app.config.tips ? "" : undefined,
      numbers: this.numbers,
      ...changes,
    });
  }

  /** The key of a carried item. */
  letterOf({ id }: ItemView): Key | undefined {
    return this.view.letters().items[id] || undefined;
  }

  say(message: Message | string): void {
    this.log.tell(this.view.turn, [typeof message === "string" ? plain(message) : message]);
  }

  refuse(refusal: Refusal | RefusalReason): void {
    const isThreat = (typeof refusal === "string" ? refusal : refusal.reason) === "enemy-in-sight";
    this.say(`${explainRefusal(refusal)}${isThreat ? ` ${this.keymap.label("fight-on")} fights.` : ""}`);
  }

  choose<Value>(menu: Menu<Value>): Promise<Value | null> {
    return choose(this.terminal, {
      behind: this.paint,
      ...menu,
      ...(this.options.neutral && { start: null }),
    });
  }

  async show(page: Page): Promise<void> {
    await showPage(this.terminal, { behind: this.paint, ...page });
  }

  /** Asks first, if there is cause, and then runs the command. Gives its events, or null if it never began. */
  async perform(command: Command, sequel?: Sequel): Promise<GameEvent[] | null> {
    const barred = this.options.bars?.(command) ?? null;
    if (barred !== null) {
      this.log.add(this.view.turn, barred);
      return null;
    }
    const lines = this.questions.about(this.view, command, this.numbers);
    if (lines !== null) {
      if (!(await confirm(this.terminal, { title: "Are you sure?", lines, behind: this.paint }))) return null;
      this.questions.agree(this.view, command);
    }
    const progress = this.game.engine.begin(formatCommand(command));
    if (!progress.ok) {
      this.refuse(progress);
      return null;
    }
    const events = await this.pursue(this.stepsOf(progress, sequel));
    if (command.type !== "fight" && sequel === undefined)
      this.interrupted = command.type === "explore" && this.threatened ? command : null;
    return events;
  }

  /** The events of each step. A sequel is never begun if it has a new risk. */
  private *stepsOf(first: Progress, sequel?: Sequel): Steps {
    let progress: Progress | Refusal = first;
    while (progress.ok) {
      const run: GameEvent[] = [];
      for (let events = progress.next(); events !== null; events = progress.next()) {
        run.push(...events);
        yield events;
      }
      const next = sequel?.(run, this.view);
      if (!next || this.options.bars?.(next) || this.questions.openRisks(this.view, next).length > 0) return;
      progress = this.game.engine.begin(formatCommand(next));
    }
  }

  private async pursue(coming: Steps): Promise<GameEvent[]> {
    const before = this.view;
    const { steps, cutShort } = await this.takeSteps(coming);
    const events = steps.flat();
    const messages = newsOf(steps, this.numbers);
    const sinking = isDying(this.view) && this.view.player.hp < before.player.hp;
    if (cutShort) messages.push(warning("You stop."));
    if (sinking) messages.push(danger("You are close to death!"));
    this.log.tell(this.view.turn, messages);
    for (const wager of this.goesOn ? wagersMet(this.view, events) : []) {
      const [prize, price] = prizeAndPrice(this.view, wager, this.numbers);
      // Other news may have come between the finding of it and its terms.
      const name = messages.length > 1 ? [wagerHeading(wager), " "] : "";
      this.log.add(this.view.turn, [name, prize, " ", price]);
    }

    for (const event of events) {
      if (event.type !== "grew") continue;
      await celebrate(event.boon, this.frame, this.view.map.visibleCells(), (highlights, keys) =>
        this.terminal.drawNow((grid) => this.paintWith(grid, { highlights, keys })),
      );
    }
    if (cutShort || events.some(isAlarming) || (sinking && !isDying(before))) await this.terminal.dropKeys();
    return events;
  }

  /** `cutShort` says that a key stopped them. */
  private async takeSteps(coming: Steps): Promise<{ steps: (readonly GameEvent[])[]; cutShort: boolean }> {
    const steps: (readonly GameEvent[])[] = [];
    let drawn = Date.now();
    for (const events of coming) {
      steps.push(events);
      if (this.options.done?.()) this.leaving = "done";
      if (this.leaving !== null) break;

      const underWay = steps.length > 1 && !events.some(({ type }) => type === "stopped" || type === "ended");
      if (underWay && this.tips?.stopsWalk(events, this.view)) break;
      if (!underWay || Date.now() - drawn < MILLISECONDS_BETWEEN_DRAWS) continue;
      if (await this.terminal.drawNow(this.paint)) return { steps, cutShort: true };
      drawn = Date.now();
    }
    return { steps, cutShort: false };
  }
}
