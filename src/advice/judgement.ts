export * from "./old/judgement.js";
