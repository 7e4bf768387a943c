import { toJsonSchema } from "@valibot/to-json-schema";
import { expect, test } from "vitest";
import { SCENARIO } from "../../src/scenario/scenario.js";
import { assetPath } from "../../src/storage/assets.js";

// Run `npm run renew` to write the file afresh.
test("the shipped JSON Schema is the one that the validator gives", async () => {
  const schema = toJsonSchema(SCENARIO, {
    typeMode: "output",
    ignoreActions: ["check", "raw_check", "transform"],
  });
  const text = JSON.stringify({ title: "Starveling scenario", ...schema }, null, 2);
  await expect(`${text}\n`).toMatchFileSnapshot(assetPath("scenario.schema.json"));
});
