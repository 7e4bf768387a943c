/** Top-level folders of src. Each may import only from those before it. */
const LAYERS = [
  "content",
  "engine",
  "narration",
  "reference",
  "storage",
  "scenario",
  "recording",
  "advice",
  "bots",
  "sim",
  "trainer",
  "tui",
  "cli",
];

const directionRules = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-only-earlier-layers`,
  severity: "error",
  from: { path: `^src/${layer}/` },
  to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

module.exports = {
  forbidden: [
    ...directionRules,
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
