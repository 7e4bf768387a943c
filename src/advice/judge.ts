export * from "./old/judge.js";
