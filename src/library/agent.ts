/** The agent protocol: one request a line, and one answer to each. docs/agent.md describes it. */
import * as v from "valibot";
import { hint } from "../advice/hint.js";
import { type Document, documentOf, parseDocument } from "../base/document.js";
import { InputError } from "../base/input-error.js";
import { check, fields, isFields, mustBe } from "../base/shapes.js";
import type { Command } from "../engine/commands/command.js";
import type { RefusalReason } from "../engine/commands/refusal.js";
import { narrate } from "../narration/narrate.js";
import { explainRefusal } from "../narration/refusals.js";
import { observe } from "./observation.js";
import { type RecordableGame, fromScenario, fromSeed, fromSnapshot, readScenario } from "./starts.js";

type Answer =
  | { readonly ok: true; readonly [key: string]: unknown }
  | {
      readonly ok: false;
      readonly reason: RefusalReason | "bad-request" | "no-game";
      readonly message: string;
    };

/** A request once it is read. A game that it asks for has been started, but has replaced no other yet. */
type Request =
  | { readonly kind: "start"; readonly game: RecordableGame }
  | { readonly kind: "act"; readonly command: Command | string }
  | { readonly kind: "snapshot" | "hint" };

const ANYTHING = v.optional(v.unknown());
const TRUE = v.optional(v.literal(true, mustBe("true")));
const REQUEST = fields({ reset: ANYTHING, act: ANYTHING, snapshot: TRUE, restore: ANYTHING, hint: TRUE });
const ONE_KEY = 'it must have exactly one of "reset", "act", "snapshot", "restore" and "hint".';

export class AgentSession {
  private game: RecordableGame | undefined;
  private isKept = false;
  private lines = 0;

  /** Given `keep`, it records each game, and hands it over once it has ended or is left. */
  constructor(private readonly keep?: (game: RecordableGame) => void) {}

  answer(line: string): Answer {
    let request: Request;
    try {
      request = this.read(parseDocument(line.replace(/^\ufeff/, ""), `request ${++this.lines}`));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ok: false, reason: "bad-request", message: error.message };
    }
    if (request.kind === "start") return this.start(request.game);

    const { game } = this;
    if (game === undefined) {
      return { ok: false, reason: "no-game", message: 'There is no game yet. Send { "reset": {} } first.' };
    }
    switch (request.kind) {
      case "act":
        return this.act(game, request.command);
      case "snapshot":
        return { ok: true, snapshot: game.snapshot() };
      case "hint":
        return { ok: true, ...hint(game.view()) };
    }
  }

  leaveGame(): void {
    if (this.game === undefined || this.isKept) return;
    this.isKept = true;
    this.keep?.(this.game);
  }

  private read(document: Document): Request {
    const request = check(document, REQUEST);
    if (Object.keys(request).length !== 1) throw document.errorAt([], ONE_KEY);
    const record = this.keep !== undefined;
    if ("reset" in request) return { kind: "start", game: reset(request.reset, record) };
    if ("restore" in request)
      return { kind: "start", game: fromSnapshot(documentOf(request.restore, "restore"), record) };
    // The engine refuses whatever is not a command.
    if ("act" in request) return { kind: "act", command: request.act as Command };
    return { kind: request.snapshot ? "snapshot" : "hint" };
  }

  private start(game: RecordableGame): Answer {
    this.leaveGame();
    this.game = game;
    this.isKept = false;
    return { ok: true, observation: observe(game) };
  }

  private act(game: RecordableGame, command: Command | string): Answer {
    const outcome = game.act(command);
    if (!outcome.ok) return { ok: false, reason: outcome.reason, message: explainRefusal(outcome) };
    const { events } = outcome;
    const observation = observe(game);
    if (observation.outcome !== "playing") this.leaveGame();
    return { ok: true, events, messages: narrate(events).map(({ text }) => text), observation };
  }
}

function reset(options: unknown, record: boolean): RecordableGame {
  const document = documentOf(options, "reset");
  if (!isFields(options) || !("scenario" in options)) return fromSeed(document, record ? "agent" : undefined);
  if (Object.keys(options).length > 1) {
    throw document.errorAt(
      [],
      '"scenario" must be its only key. The seed and the player go inside the scenario.',
    );
  }
  return fromScenario(readScenario(options["scenario"], "reset: scenario"), record);
}
