import { beforeEach, vi } from "vitest";
import { scratch } from "./cli.js";

/** Gives each test of the file an empty data folder of its own. */
export function useScratchHome() {
  beforeEach(() => void vi.stubEnv("STARVELING_HOME", scratch()));
}
