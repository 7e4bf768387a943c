/** `starveling drill [ID|FILE]`. */
import { commandLine } from "../base/command-line.js";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import { layOut, prose, table } from "../reference/page.js";
import { STDIN } from "../storage/files.js";
import { type DrillFile, coverOf, findDrill, shippedDrills } from "../trainer/drills/catalogue.js";
import { MOST_STARS, progressStore, standingIn, suggestion } from "../trainer/drills/progress.js";
import { EXIT, type ExitCode, print, printJson, warn } from "./output.js";

interface DrillOptions {
  readonly seed?: string;
  readonly list?: boolean;
  readonly json?: boolean;
  readonly ascii?: boolean;
}

const WIDTH = 80;

export default async function drillCommand(
  idOrFile: string | undefined,
  options: DrillOptions,
): Promise<ExitCode> {
  const { seed, list = false, json = false } = options;
  const listing = list || json;
  if (idOrFile === STDIN && !listing) {
    throw new InputError("drill reads its keys from standard input, so it needs a file.");
  }
  if (seed !== undefined && idOrFile === undefined) {
    throw new InputError(`--seed: name a drill too. "${commandLine("drill --list")}" shows them.`);
  }
  const drill = idOrFile === undefined ? undefined : findDrill(idOrFile);
  if (listing) return listDrills(drill === undefined ? shippedDrills() : [drill], json);

  const { withScreens } = await import("./screens.js");
  const { showDrills } = await import("../tui/trainer/drills.js");
  const { practise } = await import("../tui/trainer/practice.js");
  return withScreens(options, (app) => (drill === undefined ? showDrills(app) : practise(app, drill, seed)));
}

function listDrills(drills: readonly DrillFile[], json: boolean): ExitCode {
  const store = progressStore();
  const progress = store.read();
  if (store.problem !== null) warn(store.problem);
  const next = suggestion(
    progress,
    shippedDrills().map(({ id }) => id),
  );
  const entries = drills.map((drill) => {
    const { id } = drill;
    const { title, goal, par } = coverOf(drill);
    return { id, title, goal: goal.text, par: par.text, ...standingIn(progress, id), next: id === next };
  });

  if (json) {
    entries.forEach((entry) => printJson(entry));
    return EXIT.fine;
  }
  const rows = entries.map(({ id, stars, attempts, title, next }) => [
    printable(id),
    "*".repeat(stars).padEnd(MOST_STARS, "."),
    attempts,
    next ? `${title} (next)` : title,
  ]);
  const blocks = [
    prose(`Play one with: ${commandLine("drill ID")}`),
    table(["Id", "Stars", "Tries", "Drill"], rows),
  ];
  layOut(blocks, WIDTH).forEach((line) => print(line.text));
  return EXIT.fine;
}
