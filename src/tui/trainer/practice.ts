/** A drill from its briefing to its result, and on to the next for as long as the player likes. */
import { Camera } from "../../drawing/map.js";
import { drawPicture } from "../../drawing/picture.js";
import { type Text, faint, ink, keyHints } from "../../drawing/text.js";
import type { Recording } from "../../recording/recording.js";
import { frameAt } from "../../recording/seek.js";
import { startRecorded } from "../../saves/games.js";
import type { Recorder } from "../../saves/recorder.js";
import { Attempt, type Grade, countStars } from "../../trainer/drills/attempt.js";
import { type DrillFile, coverOf, shippedDrills } from "../../trainer/drills/catalogue.js";
import { type Drill, dealDrill } from "../../trainer/drills/drill.js";
import { nextDrill, starsStore, withAttempt } from "../../trainer/drills/stars.js";
import { solutionLines, solve } from "../../trainer/drills/solution.js";
import { type Review, reviewOf } from "../../trainer/review/review.js";
import type { App } from "../app.js";
import { playAndClose } from "../game/session.js";
import type { Key } from "../kit/keys.js";
import { showPage } from "../kit/pager.js";
import { type ReplayOptions, showReplay } from "../replay/replay.js";
import { randomSeed } from "../title/seeds.js";
import { bannerOf, drillProse, showBriefing, withKeyNames } from "./briefing.js";
import { gradeLines } from "./result.js";
import { showReview } from "./review.js";
import { starRow } from "./stars.js";

interface Played {
  readonly drill: Drill;
  readonly recording: Recording;
  readonly review: Review;
  readonly score: Grade;
}

export async function practise(app: App, file: DrillFile, seed = randomSeed()): Promise<void> {
  let drill = dealDrill(file.document, seed);
  if (!(await showBriefing(app, drill))) return;

  for (;;) {
    const played = await play(app, drill, startRecorded(drill.setup, { drill: file.id }));
    // Leaving before the first move is no attempt.
    if (played.score.ending === "gave-up" && played.review.turn === 0) return;
    const { next, notes } = keepScore(file, played.score);
    const key = await debrief(app, file, played, notes, next !== undefined);
    if (key === "n" && next !== undefined) return practise(app, next);
    if (key !== "r" && key !== "s") return;
    if (key === "r") drill = dealDrill(file.document, randomSeed());
  }
}

async function play(app: App, drill: Drill, recorder: Recorder): Promise<Played> {
  const attempt = new Attempt(drill, recorder.engine);
  await playAndClose(app, recorder, {
    banner: () => bannerOf(app, attempt),
    done: () => attempt.ending() !== null,
    bars: (command) => {
      const words = attempt.barring(command);
      return words === undefined ? null : ["Not yet. ", withKeyNames(app, words)];
    },
    neutral: true,
    onHint: () => (attempt.hinted = true),
    tips: false,
    ending: false,
  });
  const recording = recorder.read();
  const review = reviewOf(recording);
  return { drill, recording, review, score: attempt.score(review.mistakes.length) };
}

function keepScore({ id }: DrillFile, score: Grade): { next: DrillFile | undefined; notes: Text[] } {
  const store = starsStore();
  store.update((progress) => withAttempt(progress, id, countStars(score.stars)));
  const notes: Text[] =
    store.problem === null ? [] : [ink("lightred", `Your stars were not kept. ${store.problem}`)];

  const drills = shippedDrills();
  const next = drills.some((drill) => drill.id === id) ? nextDrill(store.read(), drills, id) : undefined;
  if (next !== undefined) notes.push(faint(`Next: ${coverOf(next).title}`));
  return { next, notes };
}

/** Shows the result and then the review, and gives the key that says what to do next. */
async function debrief(
  app: App,
  file: DrillFile,
  played: Played,
  notes: Text[],
  hasNext: boolean,
): Promise<Key> {
  const closers: [Key, string][] = [
    ["r", "retry"],
    ["s", "same"],
  ];
  if (hasNext) closers.push(["n", "next"]);
  const tryAgainFrom = async (recorder: Recorder): Promise<void> => {
    const note = faint("This was practice from the middle, so the stars are not kept.");
    await showResult(app, await play(app, played.drill, recorder), [note], []);
  };
  const takingOver = { play: tryAgainFrom, marks: { drill: file.id } };
  for (;;) {
    const key = await showResult(app, played, notes, [["v", "solution"], ...closers]);
    if (key === "enter") return showReview(app, played.recording, { ...takingOver, closers });
    if (key !== "v") return key;
    await showSolution(app, played.drill, takingOver);
  }
}

async function showSolution(app: App, drill: Drill, options: ReplayOptions): Promise<void> {
  const solution = solve(drill);
  const stars = [starRow(countStars(solution.grade.stars)), faint("  for this line, on this seed")];
  const lines = ["", ...drillProse(app, solutionLines(solution)), stars, ""];
  const footer = keyHints(["Enter", "watch it"], ["Esc", "back"]);
  const key = await showPage(app.terminal, { title: "The solution", lines, footer });
  if (key === "enter") await showReplay(app, solution.recording, options);
}

async function showResult(
  app: App,
  { drill, recording, review, score }: Played,
  notes: readonly Text[],
  closers: readonly (readonly [Key, string])[],
): Promise<Key> {
  const { terminal, config } = app;
  // The level below is no part of the drill, so the picture is of the moment before.
  const descended = recording.steps.at(-1)?.command === "descend";
  const frame = frameAt(recording, recording.steps.length - Number(descended));
  const picture = { frame, camera: new Camera(), log: [], numbers: config.numbers };
  // A key that was meant for the game must not dismiss the result.
  await terminal.dropKeys();
  return showPage(terminal, {
    title: drill.title,
    lines: [...gradeLines(app, drill, score, review), ...notes],
    footer:
      closers.length === 0
        ? keyHints(["Enter", "back to the review"])
        : keyHints(["Enter", "review"], ...closers, ["Esc", "leave"]),
    closers: closers.map(([key]) => key),
    behind: (grid) => drawPicture(grid, picture),
  });
}
