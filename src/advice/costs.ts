export * from "./old/costs.js";
