/** `starveling drill [ID|FILE]`. */
import { commandLine } from "../base/command-line.js";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { counted } from "../narration/grammar.js";
import { plainText, prose, table } from "../reference/page.js";
import { STDIN } from "../storage/files.js";
import { countStars } from "../trainer/drills/attempt.js";
import { type DrillFile, coverOf, findDrill, shippedDrills } from "../trainer/drills/catalogue.js";
import { dealDrill } from "../trainer/drills/drill.js";
import { checkKeyNames } from "../trainer/drills/key-names.js";
import { MOST_STARS, nextDrill, standingIn, starsStore } from "../trainer/drills/stars.js";
import { solutionLines, solve } from "../trainer/drills/solution.js";
import { ACTION_IDS } from "../tui/game/bindings.js";
import { randomSeed } from "../tui/title/seeds.js";
import { type OutputOptions, print, printJson, warn } from "./output.js";

interface DrillOptions extends OutputOptions {
  readonly seed?: string;
  readonly solution?: boolean;
  readonly list?: boolean;
}

export default async function drillCommand(
  idOrFile: string | undefined,
  options: DrillOptions,
): Promise<void> {
  const { seed, solution = false, list = false, json = false } = options;
  const listing = list || json;
  if (idOrFile === STDIN && !listing && !solution) {
    throw new InputError("drill reads its keys from standard input, so it needs a file.");
  }
  if ((seed !== undefined || solution) && idOrFile === undefined) {
    throw new InputError(
      `${solution ? "--solution" : "--seed"}: name a drill too. "${commandLine("drill --list")}" shows them.`,
    );
  }
  const drill = idOrFile === undefined ? undefined : findDrill(idOrFile);
  if (drill !== undefined) checkKeyNames(drill.document, ACTION_IDS);
  if (drill !== undefined && solution) return printSolution(drill, seed ?? randomSeed(), json);
  if (listing) return listDrills(drill === undefined ? shippedDrills() : [drill], json);

  const { withScreens } = await import("./screens.js");
  const { showDrills } = await import("../tui/trainer/drills.js");
  const { practise } = await import("../tui/trainer/practice.js");
  return withScreens(options, (app) => (drill === undefined ? showDrills(app) : practise(app, drill, seed)));
}

function printSolution({ id, document }: DrillFile, seed: string, json: boolean): void {
  const solution = solve(dealDrill(document, seed));
  const stars = countStars(solution.grade.stars);
  const paragraphs = [...solutionLines(solution), `On seed ${seed}, that earns ${counted(stars, "star")}.`];
  if (json) printJson({ id, seed, stars, moves: solution.moves });
  else print(plainText(paragraphs.map((text) => prose(text))));
}

function listDrills(drills: readonly DrillFile[], json: boolean): void {
  const store = starsStore();
  const progress = store.read();
  if (store.problem !== null) warn(store.problem);
  const next = nextDrill(progress, shippedDrills())?.id;
  const entries = drills.map((drill) => {
    const { id } = drill;
    const { title, goal, par } = coverOf(drill);
    return { id, title, goal: goal.text, par: par.text, ...standingIn(progress, id), next: id === next };
  });
  if (json) return entries.forEach(printJson);
  const rows = entries.map(({ id, stars, attempts, title, next }) => [
    printable(id),
    "*".repeat(stars).padEnd(MOST_STARS, "."),
    attempts,
    next ? `${title} (next)` : title,
  ]);
  const howTo = prose(`Play one with: ${commandLine("drill ID")}`);
  print(plainText([howTo, table(["Id", "Stars", "Tries", "Drill"], rows)]));
}
