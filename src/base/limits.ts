export const MEGABYTE = 1024 * 1024;

/** What the readers refuse. Each is far above real use, and docs/scenarios.md lists them. */
export const LIMITS = {
  /** A scenario, a drill, the config file or a store. */
  documentBytes: 4 * MEGABYTE,
  /** A recording, on disk and once unpacked. */
  recordingBytes: 256 * MEGABYTE,
  /** One line of a recording. */
  lineBytes: 16 * MEGABYTE,
  /** The lists and objects in one line of a recording. */
  lineContainers: 250_000,
  /** Lists and objects inside one another. */
  nesting: 32,
  seedLength: 1000,
  nameLength: 200,
  mapSide: 250,
  commands: 100_000,
  /** Items in the pack, items on the floor, monsters, expectations: each. */
  entries: 1000,
  /** The turns that one run of a scenario may take. */
  turns: 1_000_000,
  trials: 1_000_000,
} as const;
