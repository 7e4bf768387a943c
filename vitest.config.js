import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // No test asserts on time. These only end a hang, so they allow for a slow and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
