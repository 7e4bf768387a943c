export * from "./old/errands.js";
