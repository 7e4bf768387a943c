export * from "./old/worth.js";
