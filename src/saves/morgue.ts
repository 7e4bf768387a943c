export type { Results as Remembrance } from "./results.js";
