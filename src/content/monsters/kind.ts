/** What a row of the bestiary holds, and the shorthand that keeps a row short. */
import type { Colour, Element } from "../basics.js";
import type { HabitId } from "../habits.js";
import type { MeatKind } from "../meat.js";

export type Intelligence = "plant" | "insect" | "animal" | "normal" | "high";
export type Holiness = "natural" | "undead" | "demonic" | "holy";
export type AttackVerb = "hit" | "bite" | "claw" | "sting" | "butt";

export interface Attack {
  readonly verb: AttackVerb;
  /** The most that it can deal. */
  readonly damage: number;
  readonly flavour?: Element | "rot" | "hunger" | "slow" | "anchor" | "weakness";
}

export interface RangedAttack {
  readonly element: Element;
  readonly damage: number;
}

/** What is left to eat. */
export interface Body {
  readonly mass: number;
  readonly meat: MeatKind;
  readonly blood: boolean;
  readonly bones: boolean;
}

export interface MonsterKind {
  readonly glyph: string;
  readonly colour: Colour;
  readonly level: number;
  readonly hp: number;
  readonly armour: number;
  readonly evasion: number;
  /** 10 keeps pace with a human. */
  readonly speed: number;
  readonly attacks: readonly Attack[];
  readonly ranged?: readonly RangedAttack[];
  /** What it does to a player who wounds it in melee. */
  readonly retaliates?: RangedAttack;
  /** Missing for a monster that leaves no corpse. */
  readonly body?: Body;
  readonly intelligence: Intelligence;
  readonly holiness: Holiness;
  readonly genus: string;
  readonly flies?: true;
  /** What it does before it falls back on fighting and wandering, as all monsters do. */
  readonly habits: readonly HabitId[];
  /** The steps that it can run before it tires. */
  readonly wind?: number;
  /** It has a name, and a game holds it once at most. */
  readonly unique?: true;
}

type Figures = readonly [level: number, hp: number, armour: number, evasion: number, speed: number];

/** Left out, the genus is the monster's own id. */
export type Breed = Omit<MonsterKind, "genus"> & { readonly genus?: string };
type Details = Pick<Breed, "attacks"> & Partial<Breed>;

/** Makes the rows of a family, which share a nature unless one says otherwise. */
export function family(
  nature: Pick<Breed, "intelligence" | "holiness"> & Partial<Breed>,
): (glyph: string, colour: Colour, figures: Figures, details: Details) => Breed {
  return (glyph, colour, [level, hp, armour, evasion, speed], details) => {
    return { glyph, colour, level, hp, armour, evasion, speed, habits: [], ...nature, ...details };
  };
}

function blow(verb: AttackVerb): (damage: number, flavour?: Attack["flavour"]) => Attack {
  return (damage, flavour) => (flavour === undefined ? { verb, damage } : { verb, damage, flavour });
}

export const hits = blow("hit");
export const bites = blow("bite");
export const claws = blow("claw");
export const stings = blow("sting");
export const butts = blow("butt");

export function shoots(element: Element, damage: number): RangedAttack {
  return { element, damage };
}

export function flesh(mass: number, meat: MeatKind): Body {
  return { mass, meat, blood: true, bones: true };
}

/** A body with neither blood nor bones. */
export function pulp(mass: number, meat: MeatKind): Body {
  return { mass, meat, blood: false, bones: false };
}
