/** The agent protocol: one request a line, and one answer to each. docs/agent.md describes it. */
import * as v from "valibot";
import { hint } from "../advice/hint.js";
import { type Document, documentOf, parseDocument } from "../base/document.js";
import { InputError } from "../base/input-error.js";
import { LIMITS, MEGABYTE } from "../base/limits.js";
import { check, fields, isFields, mustBe } from "../base/shapes.js";
import type { Command } from "../engine/commands/command.js";
import type { RefusalReason } from "../engine/commands/refusal.js";
import { narrate } from "../narration/narrate.js";
import { explainRefusal } from "../narration/refusals.js";
import { observe } from "./observation.js";
import {
  type Game,
  type Start,
  begin,
  fromScenario,
  fromSeed,
  fromSnapshot,
  readScenario,
} from "./starts.js";

type Answer =
  | { readonly ok: true; readonly [key: string]: unknown }
  | {
      readonly ok: false;
      readonly reason: RefusalReason | "bad-request" | "no-game";
      readonly message: string;
    };

/** A request once it is read. A game that it asks for is known to begin well, but has replaced no other yet. */
type Request =
  | { readonly kind: "start"; readonly start: Start }
  | { readonly kind: "act"; readonly command: Command | string }
  | { readonly kind: "snapshot" | "hint" };

const ANYTHING = v.optional(v.unknown());
const TRUE = v.optional(v.literal(true, mustBe("true")));
const REQUEST = fields({ reset: ANYTHING, act: ANYTHING, snapshot: TRUE, restore: ANYTHING, hint: TRUE });
const ONE_KEY = 'it must have exactly one of "reset", "act", "snapshot", "restore" and "hint".';

export class AgentSession {
  private game: Game | undefined;
  private lines = 0;

  /** `onStart` is given each game before its first step, so that it can be recorded. */
  constructor(private readonly onStart?: (start: Start) => void) {}

  /** Null stands for a line that was too long to read. */
  answer(line: string | null): Answer {
    const name = `request ${++this.lines}`;
    let request: Request;
    try {
      if (line === null)
        throw new InputError(`${name}: it is too long. The limit is ${LIMITS.lineBytes / MEGABYTE} MB.`);
      request = readRequest(parseDocument(line, name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ok: false, reason: "bad-request", message: error.message };
    }
    if (request.kind === "start") {
      this.onStart?.(request.start);
      this.game = begin(request.start);
      return { ok: true, observation: observe(this.game) };
    }

    const { game } = this;
    if (game === undefined) {
      return { ok: false, reason: "no-game", message: 'There is no game yet. Send { "reset": {} } first.' };
    }
    switch (request.kind) {
      case "act":
        return act(game, request.command);
      case "snapshot":
        return { ok: true, snapshot: game.snapshot() };
      case "hint":
        return { ok: true, ...hint(game.view()) };
    }
  }
}

function readRequest(document: Document): Request {
  const request = check(document, REQUEST);
  if (Object.keys(request).length !== 1) throw document.errorAt([], ONE_KEY);
  if ("reset" in request) return { kind: "start", start: reset(request.reset) };
  if ("restore" in request)
    return { kind: "start", start: fromSnapshot(documentOf(request.restore, "restore")) };
  // The engine refuses whatever is not a command.
  if ("act" in request) return { kind: "act", command: request.act as Command };
  return { kind: request.snapshot ? "snapshot" : "hint" };
}

function act(game: Game, command: Command | string): Answer {
  const outcome = game.act(command);
  if (!outcome.ok) return { ok: false, reason: outcome.reason, message: explainRefusal(outcome) };
  const { events } = outcome;
  return { ok: true, events, messages: narrate(events).map(({ text }) => text), observation: observe(game) };
}

function reset(options: unknown): Start {
  const document = documentOf(options, "reset");
  if (!isFields(options) || !("scenario" in options)) return fromSeed(document);
  if (Object.keys(options).length > 1) {
    throw document.errorAt(
      [],
      '"scenario" must be its only key. The seed and the player go inside the scenario.',
    );
  }
  const scenario = readScenario(options["scenario"], "reset: scenario");
  // Its commands are tried first, so that a bad one leaves the game in play, and its recording, as they are.
  if (scenario.commands.length > 0) begin(fromScenario(scenario));
  return fromScenario(scenario);
}
