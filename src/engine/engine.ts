/** Runs commands against a world. */
import type { BurdenId } from "../content/hunger.js";
import type { ItemClass } from "../content/items.js";
import { planStep } from "./actions/plan-step.js";
import { planProposal } from "./activities/caution.js";
import { watchFor } from "./activities/interruption.js";
import { type ActivityPlan, planActivity } from "./activities/plan-activity.js";
import { type Command, isActivity } from "./commands/command.js";
import type { Plan } from "./commands/plan.js";
import { type Refusal, type Verdict, refuse } from "./commands/refusal.js";
import { readCommandValue, textOf } from "./commands/value.js";
import type { GameEvent, StopReason } from "./core/events.js";
import { type World, emit, isOver, newStep } from "./core/world.js";
import { isNearFainting } from "./food/satiation.js";
import { wasteIn } from "./food/waste.js";
import {
  type Checkpoint,
  DEFAULT_AUTOPICKUP,
  type Engine,
  type Outcome,
  type Progress,
  type Step,
} from "./game.js";
import { letterAbilities, letterPack } from "./items/letters.js";
import { divineAbilities, ownAbilities } from "./magic/repertoire.js";
import { pointOf } from "./map/grid.js";
import { burdenOf } from "./player/burden.js";
import { createWorld } from "./setup/create-world.js";
import { positionOf } from "./setup/position.js";
import type { Setup } from "./setup/setup.js";
import type { Snapshot } from "./snapshot/snapshot-shape.js";
import { restoreWorld, takeSnapshot } from "./snapshot/snapshot.js";
import type { Summary } from "./summary-shape.js";
import { summarise } from "./summary.js";
import { makeView } from "./view/make-view.js";
import type { View } from "./view/view.js";

/** Throws a SetupError for a set-up that cannot be. */
export function startGame(setup: Setup): Engine {
  return new RunningGame(createWorld(setup));
}

/** Throws a SnapshotError for anything but a whole snapshot. */
export function loadGame(snapshot: unknown): Engine {
  return new RunningGame(restoreWorld(snapshot));
}

/** The events of one step after another. */
type Steps = Generator<readonly GameEvent[], void, void>;

class RunningGame implements Engine {
  #autopickup = DEFAULT_AUTOPICKUP;
  readonly #world: World;
  readonly #listeners = new Set<(step: Step) => void>();
  /** As the last step left it. */
  #burden: BurdenId;
  /** Those made since the last step, by their text, so that a command that is checked and then given is planned once. */
  readonly #plans = new Map<string, Plan | ActivityPlan>();

  constructor(world: World) {
    this.#world = world;
    this.#burden = burdenOf(world.player);
    this.#dealLetters();
  }

  get autopickup(): readonly ItemClass[] {
    return this.#autopickup;
  }

  set autopickup(classes: readonly ItemClass[]) {
    this.#autopickup = classes;
    this.#plans.clear();
  }

  act(command: Command | string): Outcome {
    const planned = this.#plan(command);
    if (!planned.ok) return planned;
    if ("run" in planned) return { ok: true, events: this.#take(planned) };
    const events: GameEvent[] = [];
    for (const stepEvents of this.#pursue(planned)) events.push(...stepEvents);
    return { ok: true, events };
  }

  begin(command: Command | string): Refusal | Progress {
    const planned = this.#plan(command);
    if (!planned.ok) return planned;
    const steps = "run" in planned ? this.#takeOnce(planned) : this.#pursue(planned);
    let mine = this.#world.step;
    const next = (): readonly GameEvent[] | null => {
      // Another command in between leaves the plan out of date, so it ends there.
      const events = this.#world.step === mine ? steps.next().value : undefined;
      mine = events === undefined ? mine : this.#world.step;
      return events ?? null;
    };
    return { ok: true, next };
  }

  view(): View {
    return makeView(this.#world, this.#check, this.#autopickup);
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.#world);
  }

  summary(): Summary {
    return summarise(this.#world);
  }

  position(): Setup {
    return positionOf(this.#world);
  }

  checkpoint(): Checkpoint {
    const { turn, level, player, dice } = this.#world;
    const { x, y } = pointOf(level, player.at);
    const { food, combat, monsters, magic } = dice;
    const draws = { food: food.draws, combat: combat.draws, monsters: monsters.draws, magic: magic.draws };
    return { turn, x, y, hp: player.hp, satiation: player.satiation, draws };
  }

  onStep(listener: (step: Step) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  readonly #check = (command: Command | string): Verdict => {
    const planned = this.#plan(command);
    if (!planned.ok) return planned;

    // The plan runs on these same figures, so the caller gets a copy.
    return { ok: true, risks: planned.risks.map((risk) => structuredClone(risk)) };
  };

  #plan(given: Command | string): Plan | ActivityPlan | Refusal {
    const text = textOf(given);
    if (typeof text !== "string") return text;
    const planned = this.#plans.get(text) ?? this.#planAnew(text);
    if (planned.ok) this.#plans.set(text, planned);
    return planned;
  }

  #planAnew(text: string): Plan | ActivityPlan | Refusal {
    const read = readCommandValue(text);
    if (!read.ok) return read;
    if (isOver(this.#world)) return refuse("game-over");
    const { command } = read;
    return isActivity(command)
      ? planActivity(this.#world, command, this.autopickup)
      : planStep(this.#world, command);
  }

  #take(plan: Plan): readonly GameEvent[] {
    const world = this.#world;
    world.step = newStep(isNearFainting(world.player));
    this.#plans.clear();
    plan.run();
    const { events } = world.step;
    // Most steps only burn food, which changes neither the pack nor the body.
    if (events.some(({ type }) => type !== "satiation")) this.#takeStock();
    for (const event of events) world.tally.wasted += wasteIn(event, world.player.species);
    for (const listener of this.#listeners) listener({ command: plan.command, events });
    return events;
  }

  #takeStock(): void {
    const world = this.#world;
    const burden = burdenOf(world.player);
    if (burden !== this.#burden && !isOver(world)) emit(world, { type: "burden", burden });
    this.#burden = burden;
    this.#dealLetters();
  }

  #dealLetters(): void {
    const { player } = this.#world;
    letterPack(player.letters, player.pack);
    letterAbilities(player.letters, [...divineAbilities(player), ...ownAbilities(player)]);
  }

  *#takeOnce(plan: Plan): Steps {
    yield this.#take(plan);
  }

  *#pursue({ first, remainder, watch }: ActivityPlan): Steps {
    const world = this.#world;
    const interruption = watch && watchFor(world, watch);
    yield this.#take(first);
    while (!isOver(world)) {
      const why = interruption?.();
      if (why !== undefined) return yield stopped(why);
      const next = remainder.next();
      if (next.done && next.value.why !== undefined) yield stopped(next.value.why);
      if (next.done) return;
      const planned = planProposal(world, next.value);
      if (!planned.ok) return yield stopped(planned.reason === "barred" ? "barred" : "blocked");
      // Only the risks of the first step were named before the activity began.
      if (watch !== null && planned.risks.length > 0) return yield stopped("danger");
      yield this.#take(planned);
    }
  }
}

function stopped(why: StopReason): GameEvent[] {
  return [{ type: "stopped", why }];
}
