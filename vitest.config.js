import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    setupFiles: "test/support/each-test.ts",
    // Loading the game takes longer than most files' tests, so each worker loads it once. No test may use `vi.mock`.
    isolate: false,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    unstubEnvs: true,
    restoreMocks: true,
    // No test asserts on time. These only end a hang, so they allow for a slow and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
