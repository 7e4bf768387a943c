/** Games on a terminal of plain grids. */
import { documentOf } from "../../src/base/document.js";
import { startGame } from "../../src/engine/engine.js";
import type { Setup } from "../../src/engine/setup/setup.js";
import type { View } from "../../src/engine/view/view.js";
import type { Frame } from "../../src/picture/frame.js";
import { frameOf } from "../../src/picture/frame-of.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { parseRecording } from "../../src/recording/read.js";
import { configFrom } from "../../src/storage/config.js";
import { KEY_RULES } from "../../src/tui/game/bindings.js";
import type { PlayOptions } from "../../src/tui/game/game-screen.js";
import { playGame } from "../../src/tui/game/play.js";
import { fakeTerminal } from "./support.js";

export function configWith(settings: object = {}) {
  return configFrom(documentOf({ tips: false, ...settings }, "config.json"), KEY_RULES);
}

interface Extras {
  config?: object;
  options?: PlayOptions;
  window?: Parameters<typeof fakeTerminal>[0];
}

export function playing(setup: Partial<Setup> = {}, { config, options, window }: Extras = {}) {
  const engine = startGame({ seed: "1", ...setup });
  // As a recorder does, it keeps them until the next step.
  let latest: { view?: View; frame?: Frame } = {};
  engine.onStep(() => (latest = {}));
  const game = {
    read: () => parseRecording(recordInMemory(engine, { seed: "1", ...setup })(), "game.jsonl"),
    engine,
    get view() {
      return (latest.view ??= engine.view());
    },
    get frame() {
      return (latest.frame ??= frameOf(this.view));
    },
    messages: [],
    notice: null,
    problem: null as string | null,
    results: null,
  };
  const fake = fakeTerminal(window);
  const ended = fake.run(playGame({ terminal: fake.terminal, config: configWith(config) }, game, options));
  const count = (item: string) =>
    engine.view().pack.reduce((total, each) => total + (each.item === item ? each.count : 0), 0);
  return {
    ...fake,
    game,
    engine,
    ended,
    count,
    view: () => engine.view(),
    hash: () => engine.summary().hash,
  };
}

/** The line of a screen that holds some words. */
export function lineWith(screen: string, words: string) {
  return screen.split("\n").find((line) => line.includes(words)) ?? `no line has "${words}"`;
}
