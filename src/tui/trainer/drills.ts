/** The menu of drills. */
import { faint, ink, tabulate } from "../../drawing/text.js";
import { counted } from "../../narration/grammar.js";
import { type DrillFile, coverOf, shippedDrills } from "../../trainer/drills/catalogue.js";
import {
  MOST_STARS,
  type DrillStandings,
  nextDrill,
  starsStore,
  standingIn,
} from "../../trainer/drills/stars.js";
import type { App } from "../app.js";
import { type Choice, choose, letterAt } from "../kit/menu.js";
import { withKeyNames } from "./briefing.js";
import { practise } from "./practice.js";
import { starRow } from "./stars.js";

export async function showDrills(app: App): Promise<void> {
  const drills = shippedDrills();
  const store = starsStore();
  for (;;) {
    const progress = store.read();
    const next = nextDrill(progress, drills);
    const won = drills.reduce((sum, { id }) => sum + standingIn(progress, id).stars, 0);
    const picked = await choose(app.terminal, {
      title: `Drills: ${won} of ${drills.length * MOST_STARS} stars`,
      header: store.problem === null ? [] : [ink("lightred", store.problem)],
      rows: rowsOf(app, drills, progress, next),
      start: next,
    });
    if (picked === null) return;
    await practise(app, picked);
  }
}

function rowsOf(
  app: App,
  drills: readonly DrillFile[],
  progress: DrillStandings,
  next: DrillFile | undefined,
): Choice<DrillFile>[] {
  const covers = drills.map((file) => ({ file, ...coverOf(file), ...standingIn(progress, file.id) }));
  const lines = tabulate(
    covers.map(({ file, title, stars, attempts }) => [
      starRow(stars),
      title,
      faint(attempts === 0 ? "" : counted(attempts, "try")),
      file === next ? ink("lightgreen", "← next") : "",
    ]),
  );
  return covers.map(({ file, briefing }, index) => ({
    value: file,
    key: letterAt(index),
    text: lines[index] ?? "",
    detail: briefing.slice(0, 1).map((paragraph) => withKeyNames(app, paragraph)),
  }));
}
