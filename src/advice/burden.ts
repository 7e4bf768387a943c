export * from "./old/burden.js";
