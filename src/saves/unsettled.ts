export { repairGames as settleGames } from "./repair.js";
