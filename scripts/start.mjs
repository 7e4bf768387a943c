// `npm start`. The game runs in this process, so that the signals which npm passes on reach it.
import "./build.mjs";

await import("../dist/cli.cjs");
