import { join, resolve } from "node:path";
import envPaths from "env-paths";

function baseFolder(kind: "data" | "config"): string {
  const home = process.env["STARVELING_HOME"];
  return home ? resolve(home) : envPaths("starveling", { suffix: "" })[kind];
}

/** A path among the saves, morgue files, scores and stores. No folder is made until something is written. */
export function dataPath(...parts: string[]): string {
  return join(baseFolder("data"), ...parts);
}

export function configPath(name = "config.json"): string {
  return join(baseFolder("config"), name);
}
