export * from "./gzip.js";
