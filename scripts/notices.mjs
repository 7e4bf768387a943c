// The licences of the bundled libraries ask that their notices go with every copy.
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

/** The inputs are the paths, from the root, of the files that went into the bundles. */
export function notices(root, inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const sections = [...new Set(folders)].sort().map((folder) => noticeOf(resolve(root, folder)));
  // seedrandom's alea has an author and a licence of its own, at the head of its file.
  const alea = readFileSync(join(root, "node_modules/seedrandom/lib/alea.js"), "utf8").split("(function")[0];
  sections.push(`alea, in seedrandom (MIT)\n\n${alea.replace(/^\/\/ ?/gm, "").trim()}`);
  const divider = `\n\n${"-".repeat(80)}\n`;
  return `${["Starveling's bundles hold code from these libraries.", ...sections].join(divider)}\n`;
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `${name} ${version} (${license})\n\n${licenceText(folder).trim()}`;
}

/** A library with no licence file keeps the text at the end of its README. */
function licenceText(folder) {
  const read = (pattern) => {
    const file = readdirSync(folder).find((name) => pattern.test(name));
    return file && readFileSync(join(folder, file), "utf8");
  };
  const text = read(/^licen[cs]e/i) ?? /^Copyright [^]*/m.exec(read(/^readme/i) ?? "")?.[0];
  if (text === undefined) throw new Error(`${folder} has no licence text to ship.`);
  return text;
}
