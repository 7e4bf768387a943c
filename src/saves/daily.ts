export * from "../base/daily.js";
