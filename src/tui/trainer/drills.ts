/** The menu of drills. */
import { faint, ink } from "../../drawing/text.js";
import { counted } from "../../narration/grammar.js";
import { coverOf, shippedDrills } from "../../trainer/drills/catalogue.js";
import { MOST_STARS, nextDrill, starsStore, standingIn } from "../../trainer/drills/stars.js";
import type { App } from "../app.js";
import { choose, letterAt } from "../kit/menu.js";
import { withKeyNames } from "./briefing.js";
import { practise } from "./practice.js";
import { starRow } from "./stars.js";

export async function showDrills(app: App): Promise<void> {
  const drills = shippedDrills();
  const store = starsStore();
  for (;;) {
    const progress = store.read();
    const next = nextDrill(progress, drills);
    const covers = drills.map((file) => ({ file, ...coverOf(file), ...standingIn(progress, file.id) }));
    const won = covers.reduce((sum, { stars }) => sum + stars, 0);
    const picked = await choose(app.terminal, {
      title: `Drills: ${won} of ${drills.length * MOST_STARS} stars`,
      header: store.problem === null ? [] : [ink("lightred", store.problem)],
      rows: covers.map(({ file, title, briefing, stars, attempts }, index) => ({
        value: file,
        key: letterAt(index),
        text: starRow(stars),
        cells: [
          title,
          faint(attempts === 0 ? "" : counted(attempts, "try")),
          file === next ? ink("lightgreen", "← next") : "",
        ],
        detail: briefing.slice(0, 1).map((paragraph) => withKeyNames(app, paragraph)),
      })),
      start: next,
    });
    if (picked === null) return;
    await practise(app, picked);
  }
}
