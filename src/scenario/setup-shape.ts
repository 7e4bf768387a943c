export * from "../engine/setup/setup-shape.js";
