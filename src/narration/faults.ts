/** What was wrong with a command's text, a set-up or a snapshot. Each is a clause, to follow a file and a place. */
import { quoted } from "../base/text.js";
import type { CommandFault, Wanted } from "../engine/commands/text.js";
import type { SetupFault } from "../engine/setup/setup.js";
import type { SnapshotError } from "../engine/snapshot/snapshot-shape.js";
import { withArticle } from "./grammar.js";

function wantedName(wanted: Wanted): string {
  if (wanted === "turns") return "the number of turns";
  return wanted === "count" ? "the count" : withArticle(wanted);
}

export function explainCommandFault(fault: CommandFault): string {
  switch (fault.fault) {
    case "missing":
      return `${wantedName(fault.wanted)} is missing`;
    case "unknown":
      return `${quoted(fault.text)} is not ${wantedName(fault.wanted)}; did you mean "${fault.nearest}"?`;
    case "out-of-range":
      return `${wantedName(fault.wanted)} must be a whole number from 1 to ${fault.max}, not ${quoted(fault.text)}`;
    case "stray-key":
      return `this command takes no key ${quoted(fault.key)}`;
    case "bad-value":
      return `the key ${quoted(fault.key)} holds a value of the wrong shape`;
    case "left-over":
      return `this command takes nothing after it, but ${quoted(fault.text)} follows`;
  }
}

const SETUP_FAULTS = {
  "not-one-player": 'the map needs exactly one "@" for the player',
  "map-and-dungeon": 'give either "map" or "dungeon", not both',
  "no-room-there": "that square is off the map, solid or already taken",
  "needs-monster": 'this item needs "of", to name the monster that it came from',
  "has-no-corpse": "that monster leaves no such remains",
  "takes-no-monster": 'only meat, bones, jerky and herbs take "of"',
  "cannot-equip": "that item cannot be wielded or worn",
  "slot-full": "something else is already equipped in its place",
  "unknown-version": "it was cut by a newer Starveling; upgrade to run it",
  "needs-god": 'piety and penance need a "god"',
};

export function explainSetupFault(fault: SetupFault): string {
  switch (fault.fault) {
    case "out-of-range":
      if (fault.min === fault.max) return `this can only be ${fault.min} here`;
      return `this must be from ${fault.min} to ${fault.max} here`;
    case "unknown-symbol":
      return `${quoted(fault.symbol)} is not a map symbol`;
    case "bad-state":
      return `it makes a game with ${quoted(fault.part)} missing or wrong. Cut it again, or remove "exact"`;
    default:
      return SETUP_FAULTS[fault.fault];
  }
}

export function explainSnapshotError({ fault, part }: SnapshotError): string {
  switch (fault) {
    case "not-a-snapshot":
      return "this is not a Starveling snapshot";
    case "newer":
      return "the snapshot was made by a newer Starveling; upgrade to load it";
    case "malformed":
      return `the snapshot holds no game that can be played: ${quoted(part)} is missing or wrong`;
    case "damaged":
      return "the snapshot is damaged: its contents do not match its hash";
  }
}
