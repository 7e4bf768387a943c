export { powerUsed } from "./old/objections.js";
export { warningAbout } from "./mistakes.js";
