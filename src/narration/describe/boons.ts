/** What a boon does, worded from its row. */
import { idsOf } from "../../content/basics.js";
import { BOONS, type BoonId } from "../../content/boons.js";
import { MUTATIONS, type MutationLevels } from "../../content/mutations.js";
import { abilityCostRange } from "../../engine/magic/costs.js";
import { sentence } from "../grammar.js";
import { span } from "../numbers.js";
import { NEWCOMER, someFood } from "./reader.js";
import { describeAbility } from "./things.js";
import { describeMutation, describeTraits } from "./traits.js";

/** Whole sentences. They leave out the maximum HP that comes with every boon. */
export function describeBoon(boon: BoonId, reader = NEWCOMER): string {
  const { traits, whileHungry, whileFed, mutations = {}, ability } = BOONS[boon];
  const said = (bonus = {}): string => describeTraits(bonus, 1, reader).join(", ");
  const sentences = [
    ability && describeAbility(ability, reader),
    ability && `Each use costs ${someFood(span(abilityCostRange(ability)), reader)}.`,
    traits && sentence(said(traits)),
    whileHungry && `While you are Hungry or worse: ${said(whileHungry)}.`,
    whileFed && `While you are not Hungry: ${said(whileFed)}.`,
    ...goodFirst(mutations).map((id) => describeMutation(id, mutations[id] ?? 1, reader)),
  ];
  return sentences.filter((each) => each !== undefined).join(" ");
}

function goodFirst(mutations: MutationLevels): (keyof MutationLevels)[] {
  return idsOf(mutations).sort(
    (one, other) => Number(MUTATIONS[one].bad ?? 0) - Number(MUTATIONS[other].bad ?? 0),
  );
}
