/** What to type for a subcommand. Someone who plays from a clone, by `npm start`, has no `starveling` command. */
export function commandLine(words: string): string {
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  return name === "starveling" && script === "start" ? `npm start -- ${words}` : `starveling ${words}`;
}
