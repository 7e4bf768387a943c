/** Every reason for which a command can be refused. */
import { HUNGER_STATES, STARVATION } from "./hunger.js";
import { BLOOD } from "./meat.js";
import { SMOKEHOUSE } from "./wagers.js";

const HUNGRY_AT = HUNGER_STATES.hungry.upTo;

/** A few words for a greyed row of a menu, then a sentence for the log. */
export const REFUSALS = {
  "bad-command": ["not a command", "That is not a command."],
  "game-over": ["game over", "This game is over."],

  blocked: ["blocked", "The way is blocked."],
  barred: ["a creature bars it", "A creature bars the only way on. Move into it to attack, or let it move."],
  lava: ["lava", "That is lava. You would have to fly."],
  "no-stairs": ["no stairs", "No stairs lead that way from here."],
  "no-offer": [
    "not on offer",
    "That boon is not on offer where you stand. Boons are taken on the stairs down.",
  ],
  "enemy-in-sight": ["enemy in sight", "Not with an enemy in sight."],
  "no-enemy": ["no enemy", "There is nothing in sight to fight."],
  "no-prey": ["no prey", "You know of no prey here."],
  "no-route": ["no known way", "You know of no way there."],
  "already-there": ["already there", "You are there already."],
  explored: ["all explored", "You have seen all that you can reach here."],
  "nothing-to-recover": ["nothing to gain", "Resting would bring you nothing but hunger."],

  "no-such-item": ["not at hand", "You have no such thing at hand."],
  "nothing-here": ["nothing here", "There is nothing here to take."],
  "wrong-item": ["not for that", "That is not what it is for."],
  "too-heavy": ["too heavy", "You cannot lift that on top of what you carry."],
  "for-sale": ["not paid for", "That is not yours until you pay for it."],
  "too-dear": ["too dear", "You have too little gold."],
  cursed: ["cursed", "A curse holds your gear in place. A scroll of remove curse would free it."],
  "already-equipped": ["in use", "You are using that already."],
  "not-equipped": ["not in use", "You are not wearing or wielding that."],
  "no-free-finger": ["no free finger", "You wear two rings already. Take one off first."],
  "no-hands": ["no hands", "This shape has no hands for that."],
  "no-charges": ["no charges", "It has no charges left."],
  "no-launcher": ["no bow in hand", "You need a bow or a crossbow in your hand."],
  "no-missiles": ["nothing to shoot", "You have nothing left to shoot from it."],
  berserk: ["berserk", "You are too furious for anything but fighting."],

  "cannot-eat": ["you cannot eat", "This dead body has no use for food."],
  "cannot-drink": ["you cannot drink", "This dead body cannot drink."],
  "blood-only": ["blood only", "Only blood feeds a vampire."],
  engorged: ["too full", "You are Engorged, and could not fit in another bite."],
  "not-hungry": [
    "not Hungry yet",
    `You cannot face raw meat until you are Hungry (${HUNGRY_AT} food or less).`,
  ],
  "no-meat": ["you eat no meat", "Your stomach takes no meat at all."],
  "no-plants": ["you eat no plants", "Your stomach takes no plants at all."],
  "no-corpse": ["no corpse", "There is no corpse at hand."],
  "no-blade": ["no blade", "You need claws, a knife, a sword or an axe to butcher."],
  gloved: ["gloves on", "Your claws are no use inside gloves, and you have no blade."],
  "weapon-stuck": ["weapon stuck", "A blunt weapon is stuck in your hand, so you cannot take up a blade."],
  "not-a-vampire": ["vampires only", "Only a vampire can do that."],
  alive: ["full of blood", "You are Alive, and have no room for more blood."],
  "no-blood": ["no blood", "There is no blood in that."],
  "blood-spoiled": ["rotten", "That corpse is rotten, and its blood has spoiled."],
  "cannot-bottle": ["will not keep", "Only clean or contaminated blood keeps in a bottle."],
  "too-young-to-bottle": [
    `needs XL ${BLOOD.bottlingLevel}`,
    `You learn to bottle blood at experience level ${BLOOD.bottlingLevel}.`,
  ],
  "no-fountain": ["no fountain", "There is no running fountain here."],
  "no-bush": ["no bush", "There is no herb bush here."],
  "no-smokehouse": ["no smokehouse", "There is no smokehouse with fuel here."],
  "too-little-meat": [
    "too little meat",
    `It takes ${SMOKEHOUSE.chunksPerJerky} clean chunks that will stay fresh until the smoking is done.`,
  ],
  "too-little-food": ["too little food", "You do not carry enough food to pay for that."],
  "bare-bush": ["picked bare", "This bush has been picked bare."],

  starving: ["Starving", "You are Starving, and have no strength for that."],
  "cannot-afford": [
    "too little food",
    `You cannot afford that: it must leave you at least ${STARVATION.abilityMargin} food.`,
  ],
  "too-hungry": ["too hungry", "You need a fuller stomach for that."],
  "not-thirsty": ["not Thirsty", `You must be Thirsty (${HUNGRY_AT} food or less) to become a bat.`],
  "needs-life": ["needs life", "That needs a living body with warm blood in it."],
  exhausted: ["exhausted", "You are still spent from your last rage."],
  "bat-form": ["not as a bat", "A bat cannot do that."],
  "no-mp": ["too little MP", "You have too little MP."],
  "unknown-spell": ["not learnt", "You have not learnt that spell."],
  "known-spell": ["already learnt", "You know that spell already."],
  "no-book": ["no book", "None of your books holds that spell."],
  "spell-too-hard": ["XL too low", "Your experience level must reach the spell's level first."],
  "unknown-ability": ["not yours", "You do not have that ability now."],
  "no-target": ["no target", "There is nothing there to aim at."],
  "no-deck": ["no deck", "You carry no deck of cards."],
  anchored: ["anchored", "You are anchored to this spot, and cannot teleport."],
  "wrong-place": ["not here", "That does not work in this place."],

  "no-god": ["no god", "You have no god. Pray at an altar to take one."],
  "god-refuses": ["unwelcome", "This god will not have you."],
  penance: ["under penance", "Your god will not help you until your penance is paid."],
} as const satisfies Record<string, readonly [brief: string, full: string]>;

export type RefusalReason = keyof typeof REFUSALS;
