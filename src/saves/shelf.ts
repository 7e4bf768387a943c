export * from "./saved-games.js";
