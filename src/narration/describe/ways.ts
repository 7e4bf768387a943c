/** The sign at a fork. It gives the terms of each way, and never says which to take. */
import { SIDE_PLACES } from "../../content/forks.js";
import { setPiece } from "../../content/set-pieces.js";
import type { SignView, Way } from "../../engine/view/ways.js";
import { counted, listed, sentence } from "../grammar.js";
import { aMonster, featureName, placeName, titleOf } from "../names.js";
import { NEWCOMER, type Reader, someFood } from "./reader.js";

export function describeWay({ leadsTo, toll, closesIn, sign }: Way, reader = NEWCOMER): string {
  const about = SIDE_PLACES[leadsTo]?.about;
  const sentences = [sentence(about === undefined ? placeName(leadsTo) : `${placeName(leadsTo)}: ${about}`)];
  if (sign !== null) sentences.push(...signSentences(sign, reader));
  if (toll > 0) sentences.push(`The gate takes ${someFood(toll, reader)} from your pack.`);
  if (closesIn !== null) sentences.push(`The portal closes in ${counted(closesIn, "turn")}.`);
  return sentences.join(" ");
}

function signSentences(sign: SignView, reader: Reader): string[] {
  const { turns, food, meat, danger, harm, pieces, features, boon } = sign;
  const roughly = (amount: number): string =>
    amount === 0 ? "nothing" : someFood(`about ${Math.round(amount / 100) * 100}`, reader);
  const sights = [...pieces.map((piece) => setPiece(piece).name), ...features.map(featureName)];
  const sentences = [
    `It takes about ${turns} turns. There is ${roughly(meat)} to hunt, and ${roughly(food)} lying free.`,
  ];
  if (danger !== null)
    sentences.push(`The worst there is ${aMonster(danger)}, which would cost you about ${harm} HP.`);
  if (sights.length > 0) sentences.push(`It holds ${listed(sights)}.`);
  if (boon !== null) sentences.push(`Its unique carries the boon ${titleOf(boon)}.`);
  return sentences;
}
