import { SIDE_PLACES } from "../content/forks.js";
import { FEEDING } from "../content/habits.js";
import { SET_PIECE_IDS, type SetPieceId, setPiece } from "../content/set-pieces.js";
import { PER_GAME } from "../content/supply/treasure.js";
import {
  CHUNK_IN_BARTER,
  COMB,
  DRAUGHTS,
  DRAUGHT_IDS,
  GIFT_PRICE,
  SMOKEHOUSE,
  draughtOdds,
} from "../content/wagers.js";
import { describeEffects } from "../narration/describe/effects.js";
import { capitalise } from "../narration/grammar.js";
import { percent, span } from "../narration/numbers.js";
import { type Topic, heading, prose, table } from "./page.js";

function pieceRow(id: SetPieceId): string[] {
  const { name, depths, about } = setPiece(id);
  return [capitalise(name), span(depths), about];
}

export const wagers: Topic = {
  about: "set pieces, the smokehouse, pools, the pedlar and the Comb",
  blocks: () => [
    prose(
      "A set piece shows all that it holds once you see its mouth, and its guards leave you alone until you go in.",
      `A game has ${PER_GAME.setPieces} of them, and the larders of ${PER_GAME.uniques} uniques.`,
    ),
    table(["Set piece", "Depth", "What is there"], SET_PIECE_IDS.map(pieceRow)),
    heading("The smokehouse"),
    prose(
      `It turns each ${SMOKEHOUSE.chunksPerJerky} fresh, clean chunks into a strip of beef jerky, up to ${SMOKEHOUSE.mostJerky}, in ${SMOKEHOUSE.turns} turns.`,
      "It has fuel for one load, and its smell calls every predator on the level.",
    ),
    heading("Pools"),
    prose("A pool holds one sip."),
    table(
      ["Sip", "Chance", "Effect"],
      DRAUGHT_IDS.map((id) => [id, percent(draughtOdds(id)), describeEffects(DRAUGHTS[id].effects)]),
    ),
    heading("The pedlar"),
    prose(
      `The pedlar takes only food, at face value, and gives no change. A fresh, clean chunk counts for ${CHUNK_IN_BARTER}.`,
      `A ziggurat takes ${SIDE_PLACES["ziggurat-1"]?.toll} in the same way, and a god takes ${GIFT_PRICE} for a gift.`,
    ),
    heading("The Comb"),
    prose(
      `It takes ${COMB.wax} turns to cut free, and an attack interrupts the work.`,
      `Each of those turns costs ${COMB.effort.base} satiation, and ${COMB.effort.perHungerRate} more for each point of your hunger rate.`,
      "A vampire who has no blood left to pay with loses a point of maximum HP each turn.",
      `The first cut wakes every bee, and each ${COMB.cutsPerWave} turns of cutting call a wave. Once the Queen is dead, one call in ${COMB.callsPerWaveWithoutQueen} is answered.`,
      `Food that you throw holds the whole swarm, Queen and all, for a turn for each ${FEEDING.swarmNutrition} that it is worth, up to ${FEEDING.turns} turns a piece.`,
      "Bees fight an ally that stands in their way, and flee a sanctuary.",
    ),
  ],
  entries: () =>
    SET_PIECE_IDS.map((id) => {
      const { name, about, depths, diets = [], unique = null } = setPiece(id);
      return { id, name, about, depths, diets, unique };
    }),
};
