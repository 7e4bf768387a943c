/** The drills that come with the game, and those that users write. */
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import type { Document } from "../../base/document.js";
import { findId } from "../../base/ids.js";
import { requireId } from "../../base/input-error.js";
import { assetPath } from "../../storage/assets.js";
import { readDocument } from "../../storage/read-document.js";
import { type Drill, chooseDrill, dealDrill } from "./drill.js";

export interface DrillFile {
  /** What its progress is kept under: a name for the game's own drills, and the full path for a user's. */
  readonly id: string;
  readonly document: Document;
}

/** The number sets the order in which they are taught. */
const FILE_NAME = /^\d+-(.+)\.json$/;

/** Enough that a fault in a rare case or choice shows when the file is opened, and not on some later retry. */
const TRIAL_DEALS = 20;

export function shippedDrills(): DrillFile[] {
  return readdirSync(assetPath("drills"))
    .sort()
    .flatMap((name) => {
      const id = FILE_NAME.exec(name)?.[1];
      return id === undefined ? [] : { id, document: readDocument(assetPath("drills", name)) };
    });
}

/** Throws an InputError for an unknown id or a bad file. */
export function findDrill(idOrFile: string): DrillFile {
  const shipped = shippedDrills();
  const ids = shipped.map(({ id }) => id);
  const isFile = findId(idOrFile, ids) === undefined && (/[./\\]/.test(idOrFile) || existsSync(idOrFile));
  const id = isFile ? undefined : requireId(idOrFile, ids, "drill", "drill");
  return shipped.find((drill) => drill.id === id) ?? readOwnDrill(idOrFile);
}

function readOwnDrill(file: string): DrillFile {
  const document = readDocument(file);
  for (let deal = 0; deal < TRIAL_DEALS; deal++) dealDrill(document, String(deal));
  return { id: resolve(file), document };
}

/** What a list shows of a drill. It is much quicker than dealing one. */
export function coverOf({ document }: DrillFile): Pick<Drill, "title" | "briefing" | "goal" | "par"> {
  return chooseDrill(document, "").drill;
}
