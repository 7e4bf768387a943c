export * from "./old/bait.js";
