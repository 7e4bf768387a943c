/** Finding a small scenario that fails in the same way as a large one. */
import { documentOf } from "../base/document.js";
import { InputError, attempt } from "../base/input-error.js";
import { jsonLine } from "../base/text.js";
import { START_SATIATION } from "../content/hunger.js";
import { startGame } from "../engine/engine.js";
import { DEFAULT_SPECIES } from "../engine/setup/character.js";
import { exactSetupOf } from "../engine/setup/create-world.js";
import type { Setup } from "../engine/setup/setup.js";
import { playScenario, startChecked } from "./run.js";
import { type CheckedScenario, type Entry, scenarioFrom } from "./scenario.js";
import { croppedMaps, pruned, runLengths } from "./smaller.js";
import { type Symptom, expectationsOf, hasSymptom, whySkipped } from "./symptom.js";

/** More commands than this are too many to read. */
const PAGE = 30;

export interface Draft {
  readonly setup: Setup;
  readonly commands: readonly string[];
}

/** A draft that has the symptom, with the turn after each of its commands, and before the first. */
interface Failing extends Draft {
  readonly turns: readonly number[];
}

export interface ShrinkOptions {
  /** Whether a scenario passes on a build that is known to be right. */
  readonly passesElsewhere?: (scenario: object) => boolean;
  readonly onProgress: (draft: Draft) => void;
}

export class Shrinker {
  /** The commands that were played into the set-up with nothing to show that they went as they should. */
  foldedOnTrust = 0;
  private best: Failing;
  /** Whether a smaller draft is still a fair test. */
  private isFair: (draft: Failing) => boolean = () => true;

  constructor(
    private readonly original: CheckedScenario,
    private readonly symptom: Symptom,
    private readonly options: ShrinkOptions,
  ) {
    this.best = { setup: original.setup, commands: textsIn(original.commands, symptom.length), turns: [] };
  }

  shrink(): object {
    const { original, symptom, options, best: whole } = this;
    if (!this.accept(whole)) {
      const cause = options.passesElsewhere
        ? "it does not pass on the other build either."
        : "it cannot be shrunk.";
      throw original.errorAt([], cause);
    }
    // Up to an expectation that held, all went well, so the latest one that will do is the place to start.
    for (const index of symptom.soundAt.toReversed()) {
      if (this.accept(folded(whole, textsIn(original.commands, index).length))) break;
    }
    this.reduce();
    if (this.best.commands.length > PAGE && this.foldOnTrust()) this.reduce();
    return this.scenarioOf(this.best);
  }

  private reduce(): void {
    this.isFair = this.options.passesElsewhere ? () => true : this.fairnessTo(this.best);
    for (let before = ""; before !== jsonLine(this.best);) {
      before = jsonLine(this.best);
      this.options.onProgress(this.best);
      this.dropCommands();
      this.nameItems();
      pruned(this.best.setup, (setup) => this.accept({ ...this.best, setup }));
      for (const map of croppedMaps(this.best.setup)) {
        if (this.accept({ ...this.best, setup: { ...this.best.setup, map } })) break;
      }
    }
  }

  /**
   * A rule that has stopped working leaves no trace, so what it needs would seem not to matter, and the scenario
   * would end up failing on every build. With no other build to ask, the character therefore stays. So does the
   * need for commands, or where the fault is that nothing came of them, the time that they take and the last one.
   */
  private fairnessTo(start: Failing): (draft: Failing) => boolean {
    const keepsCharacter = ({ setup }: Draft): boolean => characterIn(setup) === characterIn(start.setup);
    if (!this.failsAtOnce(start)) return (draft) => keepsCharacter(draft) && !this.failsAtOnce(draft);
    if (this.symptom.skipped !== undefined) return keepsCharacter;
    const lastVerb = ({ commands }: Draft): string | undefined => commands.at(-1)?.split(" ")[0];
    return (draft) =>
      keepsCharacter(draft) && timeOf(draft) === timeOf(start) && lastVerb(draft) === lastVerb(start);
  }

  /** Whether the set-up has the symptom with no commands to lead up to it. */
  private failsAtOnce({ setup, commands }: Draft): boolean {
    return (
      this.tryOut({ setup, commands: this.symptom.skipped === undefined ? [] : commands.slice(-1) }) !== null
    );
  }

  private dropCommands(): void {
    for (const run of runLengths(this.best.commands.length)) {
      // Pairs overlap, so that any two neighbours can become one wait.
      const stride = run === 2 ? 1 : run;
      for (let end = this.best.commands.length; end > 0; end -= stride) {
        if (end <= this.best.commands.length) this.dropRun(Math.max(0, end - run), end);
      }
    }
  }

  /** A run of commands that cannot go may still do no more than pass the time. */
  private dropRun(start: number, end: number): void {
    const { setup, commands } = this.best;
    const wait = `wait ${timeOf(this.best, start, end)}`;
    const isDropped = this.accept({ setup, commands: commands.toSpliced(start, end - start) });
    if (!isDropped && end - start > 1)
      this.accept({ setup, commands: commands.toSpliced(start, end - start, wait) });
  }

  /** "eat apple" says more than "eat #17", and needs no `exact` to hold its handle. */
  private nameItems(): void {
    const engine = startGame(this.best.setup);
    for (const [index, command] of this.best.commands.entries()) {
      const { pack, floor } = engine.view();
      const item = [...pack, ...floor].find(({ id }) => command.split(" ").includes(`#${id}`));
      engine.act(command);
      if (item === undefined) continue;
      const name = [item.item ?? item.looks, item.of ?? []].flat().join(":");
      this.accept({
        ...this.best,
        commands: this.best.commands.with(index, command.replace(`#${item.id}`, name)),
      });
    }
  }

  /** The last resort is to start as late as will do. */
  private foldOnTrust(): boolean {
    const long = this.best;
    this.isFair = this.failsAtOnce(long) ? () => true : (draft) => !this.failsAtOnce(draft);
    const kept = runLengths(PAGE).findLast((count) =>
      this.accept(folded(long, long.commands.length - count)),
    );
    if (kept !== undefined && !this.options.passesElsewhere) this.foldedOnTrust = long.commands.length - kept;
    return kept !== undefined;
  }

  private accept(draft: Draft): boolean {
    const failing = this.tryOut(draft);
    if (failing === null || !this.isFair(failing)) return false;
    if (this.options.passesElsewhere?.(this.scenarioOf(failing)) === false) return false;
    this.best = failing;
    return true;
  }

  /** Null unless it has the symptom. Commands that did not run are left out, since they changed nothing. */
  private tryOut({ setup, commands }: Draft): Failing | null {
    const turns: number[] = [];
    const result = attempt(() => {
      const scenario = scenarioFrom(documentOf(this.scenarioOf({ setup, commands }), "a draft"));
      const engine = startChecked(scenario.setup, scenario.errorAt);
      const noteTurn = (): number => turns.push(engine.checkpoint().turn);
      noteTurn();
      return playScenario(scenario, engine, { onCommand: noteTurn });
    });
    if (result instanceof InputError || !hasSymptom(this.symptom, commands, result)) return null;

    const skipped = whySkipped(commands, result);
    const culprit = [...skipped.keys()].find((index) => skipped.get(index) === this.symptom.skipped);
    const ran = commands.filter((_, index) => index === culprit || !skipped.has(index));
    const without = ran.length < commands.length ? this.tryOut({ setup, commands: ran }) : null;
    return without ?? { setup, commands, turns };
  }

  private scenarioOf({ setup: { exact, ...setup }, commands }: Draft): object {
    return { ...setup, commands, expect: expectationsOf(this.symptom), ...(exact && { exact }) };
  }
}

/** The commands among the first entries. */
function textsIn(entries: readonly Entry[], length: number): string[] {
  return entries.slice(0, length).filter((entry) => typeof entry === "string");
}

function timeOf({ turns }: Failing, start = 0, end = turns.length - 1): number {
  return Number(turns[end]) - Number(turns[start]);
}

/** The same game, with its first commands played already. */
function folded({ setup, commands }: Draft, count: number): Draft {
  const engine = startGame(setup);
  for (const command of commands.slice(0, count)) engine.act(command);
  return { setup: exactSetupOf(engine.snapshot()), commands: commands.slice(count) };
}

function characterIn({ player = {}, pack = [] }: Setup): string {
  const {
    species = DEFAULT_SPECIES,
    satiation = START_SATIATION,
    god,
    mutations = {},
    statuses = {},
    boons = [],
  } = player;
  const gear = pack.filter(({ equipped }) => equipped).map(({ item }) => item);
  return jsonLine([species, satiation, god, mutations, statuses, boons, gear]);
}
