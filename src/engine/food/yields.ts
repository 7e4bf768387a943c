/** What a corpse holds. */
import { BUTCHERY, DRAIN_SIZES, type DrainSize, LARGEST_DRAIN } from "../../content/meat.js";
import type { Body } from "../../content/monsters.js";

export interface Yield {
  readonly min: number;
  readonly mean: number;
  readonly max: number;
}

export function exactly(count: number): Yield {
  return { min: count, mean: count, max: count };
}

/** The numbers of chunks that a corpse can give, each as likely as the next. */
export function chunkRolls(mass: number): readonly number[] {
  return BUTCHERY.taper.slice(0, Math.max(1, Math.floor(mass / BUTCHERY.massPerChunk)));
}

export function chunkYield(mass: number): Yield {
  const rolls = chunkRolls(mass);
  const mean = rolls.reduce((sum, chunks) => sum + chunks, 0) / rolls.length;
  return { min: Math.min(...rolls), mean, max: Math.max(...rolls) };
}

/** Its meat feeds, at least when it stays down. */
export function isWholesome(body: Body | undefined): boolean {
  return body?.meat === "clean" || body?.meat === "contaminated";
}

export function drainSize(mass: number): DrainSize {
  return DRAIN_SIZES.find((size) => mass <= size.massUpTo) ?? LARGEST_DRAIN;
}

/** 0 for a body that cannot be bottled. */
export function bottleYield({ mass, meat, blood }: Body): number {
  const { portions } = drainSize(mass);
  if (!blood) return 0;
  if (meat === "clean") return portions;
  return meat === "contaminated" ? Math.max(1, Math.floor(portions / 2)) : 0;
}
