/** Gives each test an empty data folder of its own. */
import { beforeEach, vi } from "vitest";
import { scratch } from "./cli.js";

beforeEach(() => void vi.stubEnv("STARVELING_HOME", scratch()));
