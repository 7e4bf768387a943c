/** What to type for a subcommand. Someone who plays from a clone, by `npm start`, has no `starveling` command. */
export function commandLine(words: string): string {
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  if (name !== "starveling" || script !== "start") return `starveling ${words}`;
  // npm would want `--` before a flag, and PowerShell swallows that.
  return words.includes("--") ? `node scripts/start.mjs ${words}` : `npm start ${words}`;
}
