/** A user's program, written against this release's manual. It throws if what that showed has changed. */
import { bots, createGame, gameAt, hint, observe, restoreGame } from "starveling";
import { runScenario, startScenario, verifyRecording } from "starveling";
import type * as starveling from "starveling";
import type { Bot, Game, Hint, Observation, Scenario, VerifyReport } from "starveling";

// prettier-ignore
export type Listed = [
  starveling.GameOptions, starveling.RecordOptions, starveling.Command, starveling.Outcome, starveling.Verdict,
  starveling.RefusalReason, starveling.GameEvent, starveling.Snapshot, starveling.View, starveling.PlayerView,
  starveling.MonsterView, starveling.ItemView, starveling.KnownItem, starveling.Landmark, starveling.FoodSituation,
  starveling.Meal, starveling.Forecast, starveling.Wager, starveling.Result, starveling.AsyncBot,
  starveling.AbilityId, starveling.BackgroundId, starveling.BotId, starveling.BurdenId, starveling.CardId,
  starveling.ChunkKind, starveling.Direction, starveling.GodId, starveling.HungerStateId, starveling.ItemClass,
  starveling.ItemId, starveling.LedgerCause, starveling.MonsterId, starveling.MutationId, starveling.PlaceId,
  starveling.SkillId, starveling.SpeciesId, starveling.SpellId, starveling.StatusId, starveling.TerrainId,
];

function same<Value>(actual: Value, expected: Value): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`);
}

const troll: Game = createGame({ seed: "1", species: "troll", background: "fighter" });
troll.act("wait 10");
same(troll.view().player.satiation, 5910);
same(restoreGame(JSON.parse(JSON.stringify(troll.snapshot()))).view().turn, 10);

const hungry: Scenario = { player: { satiation: 1200 }, pack: [{ item: "bread-ration" }] };
const game = startScenario(hungry, { record: true });
const advice: Hint = hint(game.view());
same(
  [typeof advice.reason, advice.command === null || game.view().check(advice.command).ok],
  ["string", true],
);
const careful: Bot = bots.careful;
same(game.act(careful("1")(game.view())).ok, true);
for (const name of ["routine", "glutton", "picky", "diver", "random"] as const) same(name in bots, true);

const text = game.recording();
const report: VerifyReport = verifyRecording(text);
same([report.passed, report.status, report.divergence], [true, "verified", null]);
same(gameAt(text, 0).view().player.satiation, 1200);
same(gameAt(text, 1000).view().turn, game.view().turn);

const hunter = startScenario({
  pack: [{ item: "knife" }, { item: "chunk", of: "rat" }],
  monsters: [{ monster: "sheep", at: [3, 0] }],
});
const view = hunter.view();
same([view.remembered(), view.wagers(), view.sleepers()].every(Array.isArray), true);
same(
  view.monsters.map(({ id }) => typeof view.chase(id)),
  ["object"],
);
same(typeof view.baitFor, "function");
same([view.trackerIn(), view.closesIn()], [null, null]);

const seen: Observation = observe(hunter);
same([seen.screen.length, seen.commands.includes("quit")], [24, true]);
same(
  seen.monsters.map(({ dx, dy }) => [dx, dy]),
  [[3, 0]],
);

const result = runScenario({ commands: ["wait 3000"], expect: { turn: 1967 } });
same([result.passed, result.cause], [true, "starvation"]);

console.log("All is as it was.");
