import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the package's `assets`. The source and the bundles lie at different depths below it. */
export function assetPath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "assets"))) {
    if (dirname(folder) === folder) throw new Error("The assets folder is missing from this installation.");
    folder = dirname(folder);
  }
  return join(folder, "assets", ...parts);
}
