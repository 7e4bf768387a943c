import { ABILITIES } from "../content/abilities.js";
import { idsOf } from "../content/basics.js";
import { CONDUCTS, GODS, GOD_IDS, type GodId, PIETY, type Punishment, ZINS_MEAL } from "../content/gods.js";
import { abilityCostRange } from "../engine/magic/costs.js";
import { PREY_NAMES } from "../narration/describe/effects.js";
import { listed, plural } from "../narration/grammar.js";
import { nameOf, titleOf } from "../narration/names.js";
import { span } from "../narration/numbers.js";
import { type Block, type Topic, heading, prose, table } from "./page.js";

function punishmentOf({ piety, penance }: Punishment): string {
  const amounts = (share: number): string =>
    listed(
      piety.map((lost) => `${(lost * share) / 100}`),
      "or",
    );
  return `${amounts(100)} piety${penance > 0 ? `, ${amounts(penance)} penance` : ""}`;
}

/** What a god likes, forbids and gives, in sentences. */
export function describeGod(id: GodId, numbers = true): string[] {
  const god = GODS[id];
  const quarry = god.kills?.prey.map((prey) => plural(PREY_NAMES[prey]));
  const hates = idsOf(god.forbids).flatMap((conduct) => {
    const punishment = god.forbids[conduct];
    return punishment ? [`${CONDUCTS[conduct]} (${punishmentOf(punishment)})`] : [];
  });
  const sentences = [
    quarry ? `Gives piety for exploring, and for killing ${listed(quarry)}.` : "Gives piety for exploring.",
    god.takesOfferings &&
      `Takes a fresh corpse that is butchered in prayer, meat and all, for ${PIETY.offering} piety.`,
    hates.length > 0 && `Hates ${listed(hates)}.`,
    god.good && "Refuses the undead and the demonic.",
    god.onlyGenus && `Takes only ${plural(god.onlyGenus)}.`,
    `Gifts: ${listed(Object.entries(god.gifts).map(([piety, gift]) => `${nameOf(gift)} at ${piety}`))}.`,
    god.feedsTheStarving &&
      `Pray while Starving and not under penance, and you are fed${numbers ? ` to ${ZINS_MEAL.satiation}` : ""} for ${span(ZINS_MEAL.piety)} piety. ` +
        `You then owe a tithe of ${ZINS_MEAL.tithe}, which falls by one with each point of new piety. A meal on top of a tithe turns it into penance. ` +
        `A convert starts with a tithe, and ${ZINS_MEAL.probation} penance to work off by exploring.`,
  ];
  return sentences.filter((line) => typeof line === "string");
}

function godBlocks(id: GodId): Block[] {
  const { powers } = GODS[id];
  return [
    heading(titleOf(id)),
    prose(...describeGod(id)),
    table(
      ["From piety", "Food", "Piety", "Power"],
      idsOf(powers).map((ability) => [
        powers[ability] ?? 0,
        span(abilityCostRange(ability)),
        ABILITIES[ability].piety ?? 0,
        titleOf(ability),
      ]),
    ),
  ];
}

export const gods: Topic = {
  about: `the ${GOD_IDS.length} gods: what they give, and what they forbid you to eat`,
  blocks: () => [
    prose(
      `Pray at an altar to follow its god, with ${PIETY.onJoining} piety. The Temple holds them all.`,
      `Piety runs to ${PIETY.max}, and comes from deeds and exploring, never from waiting. It pays off penance first, and penance closes every power.`,
      `A prayer lasts ${PIETY.prayerTurns} turns. A god whom you renounce will not take you back.`,
    ),
    ...GOD_IDS.flatMap(godBlocks),
  ],
  entries: () =>
    GOD_IDS.map((id) => ({
      id,
      powers: GODS[id].powers,
      forbids: idsOf(GODS[id].forbids),
      about: describeGod(id).join(" "),
    })),
};
