/** The agent protocol: one request a line, and one answer to each. docs/agent.md describes it. */
import * as v from "valibot";
import { hint } from "../advice/hint.js";
import { documentOf, parseDocument } from "../base/document.js";
import { InputError, attempt } from "../base/input-error.js";
import { LIMITS, MEGABYTE } from "../base/limits.js";
import { check, fields, isFields, mustBe } from "../base/shapes.js";
import type { RefusalReason } from "../content/refusals.js";
import type { Command } from "../engine/commands/command.js";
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
type Request = Start | { readonly act?: unknown; readonly snapshot?: true };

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
    const request = attempt(() => readRequest(line, `request ${++this.lines}`));
    if (request instanceof InputError) return { ok: false, reason: "bad-request", message: request.message };
    if ("engine" in request) {
      this.onStart?.(request);
      this.game = begin(request);
      return { ok: true, observation: observe(this.game) };
    }

    const { game } = this;
    if (game === undefined) {
      return { ok: false, reason: "no-game", message: 'There is no game yet. Send { "reset": {} } first.' };
    }
    // The engine refuses whatever is not a command.
    if ("act" in request) return act(game, request.act as Command);
    return request.snapshot ? { ok: true, snapshot: game.snapshot() } : { ok: true, ...hint(game.view()) };
  }
}

function readRequest(line: string | null, name: string): Request {
  if (line === null)
    throw new InputError(`${name}: it is too long. The limit is ${LIMITS.lineBytes / MEGABYTE} MB.`);
  const document = parseDocument(line, name);
  const request = check(document, REQUEST);
  if (Object.keys(request).length !== 1) throw document.errorAt([], ONE_KEY);
  if ("reset" in request) return reset(request.reset);
  return "restore" in request ? fromSnapshot(documentOf(request.restore, "restore")) : request;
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
