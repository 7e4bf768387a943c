#!/usr/bin/env node
// The `starveling` command, which the build copies to dist/cli.cjs. Compiling the bundle would be half of a start,
// so it comes with V8's bytecode. Under another Node, or without that file, it is compiled as usual.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const BUNDLE = join(__dirname, "command.js");
const BYTECODE = join(__dirname, `command.${process.version}-${process.arch}.bytecode`);

function readBytecode() {
  try {
    return readFileSync(BYTECODE);
  } catch {
    return undefined;
  }
}

const script = new Script(readFileSync(BUNDLE, "latin1"), { filename: BUNDLE, cachedData: readBytecode() });
const run = () => script.runInThisContext()(require, pathToFileURL(BUNDLE).href);
run();

// For scripts/bytecode.mjs.
module.exports = { BYTECODE, script, run };
