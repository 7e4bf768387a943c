/** Running down prey, and what that is likely to cost. */
import { SPECIES } from "../../content/species.js";
import type { Chase, MonsterView, View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { fightOn } from "./fighting.js";
import type { GameScreen } from "./game-screen.js";
import { preyIn } from "./wagers.js";

/** Hunts one creature, or else the nearest prey, and sees the fight through if it turns at bay. */
export async function goHunting(screen: GameScreen, quarry?: MonsterView): Promise<void> {
  const before = screen.view;
  if (!isAtBay(before)) {
    // The engine's own choice never goes into a set piece. If that is guarded, the player is asked at its mouth.
    const isPenned = quarry === undefined && !before.check({ type: "hunt" }).ok;
    const chosen = isPenned ? before.wagers().flatMap((pen) => preyIn(before, pen))[0] : quarry;
    await screen.perform({ type: "hunt", ...(chosen && { target: { dx: chosen.dx, dy: chosen.dy } }) });
  }
  if (screen.goesOn && isAtBay(screen.view)) await fightOn(screen);

  const { turn, player } = screen.view;
  const spent = before.player.satiation - player.satiation;
  if (screen.numbers && screen.goesOn && turn > before.turn + 1 && spent > 0) {
    screen.say(`The hunt has taken ${counted(turn - before.turn, "turn")} and ${spent} food.`);
  }
}

/** Nothing threatens but prey that has nowhere left to run. */
function isAtBay({ monsters }: View): boolean {
  const threats = monsters.filter(({ threat }) => threat);
  return threats.length > 0 && threats.every(({ doing }) => doing === "cornered");
}

/** "Hunt: about 35 turns and 120 food, for 2.5 chunks of +1000 on average." Null where there is no hunt to be had. */
export function priceOfHunt(
  { view, numbers }: Pick<GameScreen, "view" | "numbers">,
  monster: MonsterView,
): string | null {
  const chase = monster.side === "hostile" && !monster.threat ? view.chase(monster.id) : null;
  if (chase === null) return null;
  const price = `${counted(chase.turns, "turn")}${numbers ? ` and ${chase.satiation} food` : ""}`;
  return `Hunt: about ${price}, for ${prizeOf(view, chase, numbers)}.`;
}

function prizeOf({ player }: View, { serving, servings }: Chase, numbers: boolean): string {
  if (serving === 0) return "nothing that feeds you";
  const drinks = SPECIES[player.species].feedsOn === "blood";
  if (!numbers) return drinks ? "its blood" : "its meat";
  if (drinks) return `+${Math.round(serving * servings)} of blood on average`;
  return `${counted(Math.round(servings * 10) / 10, "chunk")} of +${Math.round(serving)} on average`;
}
