export * from "./old/onward.js";
