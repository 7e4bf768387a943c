// prettier-ignore
const ADJECTIVES = [
  "lean", "gaunt", "stale", "salty", "raw", "sour", "bitter", "ripe", "thin", "plump", "smoked", "pickled",
  "hollow", "tough", "tender", "mouldy", "peckish", "greedy", "frugal", "crisp", "dry", "sweet", "cold", "burnt",
];

// prettier-ignore
const NOUNS = [
  "yak", "rat", "choko", "crust", "bone", "pear", "grape", "lemon", "comb", "bee", "orc", "newt",
  "ration", "gruel", "crumb", "rind", "broth", "turnip", "spoon", "bowl", "larder", "sheep", "bat", "worm",
];

const NUMBERS = 1000;

function oneOf(words: readonly string[]): string {
  return words[Math.floor(Math.random() * words.length)] ?? "";
}

/** A seed that is easy to say and to type, such as `lean-yak-7`. */
export function randomSeed(): string {
  return `${oneOf(ADJECTIVES)}-${oneOf(NOUNS)}-${Math.floor(Math.random() * NUMBERS)}`;
}
