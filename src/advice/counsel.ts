export * from "./old/counsel.js";
