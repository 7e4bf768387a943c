/** What the library's types must catch. The test of the installed package compiles this file. */
import { type GameEvent, createGame, runScenario } from "starveling";

export function mistakes(): void {
  // @ts-expect-error A misspelt key.
  runScenario({ plaier: {} });
  // @ts-expect-error A misspelt path.
  runScenario({ expect: { satation: 1 } });
  // @ts-expect-error The same, between commands.
  runScenario({ commands: [{ expect: { "events.faintd": 0 } }] });
  // @ts-expect-error A misspelt id.
  createGame({ species: "trol" });
  runScenario({
    commands: ["wait", { expect: { turn: 1 } }],
    expect: { "ledger.food": 0, "pack.0.count": null },
  });
}

export const gainOf = (event: Extract<GameEvent, { type: "ate" }>): number => event.gain;
