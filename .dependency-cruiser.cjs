/** The folders of src, in order. Each imports only from those before it. */
const TOP_LEVEL = [
  "base",
  "content",
  "engine",
  "narration",
  "picture",
  "drawing",
  "reference",
  "storage",
  "scenario",
  "recording",
  "saves",
  "advice",
  "bots",
  "sim",
  "trainer",
  "tui",
  "library",
  "cli",
];

/** The same for src/engine. Folders on one line are peers, and its loose files may import them all. */
const ENGINE = [
  "dice\\.ts|map",
  "core|commands",
  "generation",
  "player|items|food|religion|monsters|combat|magic|senses|places|growth",
  "habits",
  "turn",
  "actions",
  "activities",
  "view",
  "snapshot",
  "setup",
];

function orderRules(root, layers) {
  return layers.map((layer, index) => ({
    name: "imports-only-earlier-layers",
    severity: "error",
    from: { path: `^${root}/(${layer})(/|$)` },
    to: { path: `^${root}/`, pathNot: `^${root}/(${layers.slice(0, index + 1).join("|")})(/|$)` },
  }));
}

module.exports = {
  forbidden: [
    ...orderRules("src", TOP_LEVEL),
    ...orderRules("src/engine", ENGINE),
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "library-loads-no-terminal-code",
      severity: "error",
      from: { path: "^src/index\\.ts$" },
      to: { path: "^src/(tui|cli)/", reachable: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
