/** How a game begins. A real game needs only a seed; a scenario can say much more. */
import type { InferOutput } from "valibot";
import type { Path } from "../../base/document.js";
import type { SETUP } from "./setup-shape.js";

type ReadonlyDeep<Value> = Value extends object
  ? { readonly [Key in keyof Value]: ReadonlyDeep<Value[Key]> }
  : Value;

export type Setup = ReadonlyDeep<InferOutput<typeof SETUP>>;

type Part<Key extends keyof Setup> = NonNullable<Setup[Key]>;

export type PlayerSetup = Part<"player">;
export type ItemSetup = Omit<Part<"floor">[number], "at" | "dropped">;
export type MonsterSetup = Part<"monsters">[number];
export type SetPieceSetup = Part<"setPieces">[number];
export type Position = MonsterSetup["at"];
export type Exact = Part<"exact">;

/** What can be wrong with a set-up whose every value is fine on its own. */
export type SetupFault =
  | { readonly fault: "out-of-range"; readonly min: number; readonly max: number }
  | { readonly fault: "unknown-symbol"; readonly symbol: string }
  | { readonly fault: "bad-state"; readonly part: string }
  | {
      readonly fault:
        | "unknown-version"
        | "not-one-player"
        | "map-and-dungeon"
        | "no-room-there"
        | "needs-monster"
        | "has-no-corpse"
        | "takes-no-monster"
        | "cannot-equip"
        | "slot-full"
        | "needs-god";
    };

export class SetupError extends Error {
  constructor(
    /** The keys that lead to the value, such as `["pack", 0, "of"]`. */
    readonly path: Path,
    readonly fault: SetupFault,
  ) {
    super(`${path.join(".")}: ${fault.fault}`);
  }
}
