import { recordInMemory } from "./headless.js";

export function recordAsText(...parameters: Parameters<typeof recordInMemory>): () => string {
  const bytes = recordInMemory(...parameters);
  return () => bytes().toString();
}
