import type { Command } from "../engine/commands/command.js";
import type { View } from "../engine/view/view.js";

/** Chooses the next command of one game. It may keep what it likes between calls. */
export type BotPlayer = (view: View) => Command | string;

/** Makes a player for one game. The seed is for a bot that wants dice of its own. */
export type Bot = (seed: string) => BotPlayer;

type Awaitable<Value> = Value | PromiseLike<Value>;

/** What the simulator takes: a bot that may make its player, and give each answer, as a promise. */
export type AsyncBot = (seed: string) => Awaitable<(view: View) => Awaitable<Command | string>>;
