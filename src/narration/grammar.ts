/** Small pieces of English that know nothing about the game. */

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a rat", "an orc". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

const IRREGULAR_PLURALS: Readonly<Record<string, string>> = {
  elf: "elves",
  knife: "knives",
  sheep: "sheep",
  staff: "staves",
  tooth: "teeth",
  wolf: "wolves",
  larva: "larvae",
};

/** The plural of a noun phrase. In "slice of pizza" it is the first part that changes. */
export function plural(noun: string): string {
  return noun.replace(/\w+(?= of |$)/, (head) => {
    if (Object.hasOwn(IRREGULAR_PLURALS, head)) return IRREGULAR_PLURALS[head] ?? head;
    if (/[^aeiou]y$/.test(head)) return `${head.slice(0, -1)}ies`;
    return /(s|x|ch|sh)$/.test(head) ? `${head}es` : `${head}s`;
  });
}

/** "1 turn", "3 turns". */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : plural(noun)}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(parts: readonly string[], joiner: "and" | "or" = "and"): string {
  if (parts.length <= 1) return parts.join("");
  return `${parts.slice(0, -1).join(", ")} ${joiner} ${parts.at(-1)}`;
}

export function sentence(text: string): string {
  return `${capitalise(text)}.`;
}
