/** `starveling seeds`. */
import { InputError } from "../base/input-error.js";
import { quoted } from "../base/text.js";
import { PLACES } from "../content/places.js";
import { counted } from "../narration/grammar.js";
import { heading, plainText, table } from "../reference/page.js";
import {
  type CataloguePlace,
  type Holding,
  catalogueOf,
  holdingsMatching,
  likelyMeant,
} from "../sim/catalogue.js";
import { type SeedList, seedCount, seedsIn } from "../sim/seed-list.js";
import { type OutputOptions, breathe, print, printJson, warn } from "./output.js";

interface Options extends OutputOptions {
  readonly seeds: SeedList;
  readonly find?: string;
}

export default async function seedsCommand({ seeds, find, json }: Options): Promise<void> {
  if (find !== undefined && /^[\s&!]*$/.test(find)) {
    throw new InputError('--find takes something to look for, such as "gourmand && D:2".');
  }
  let hits = 0;
  for (const seed of seedsIn(seeds)) {
    const places = catalogueOf(seed);
    const found = find === undefined ? undefined : narrowed(places, find);
    if (found === undefined || found.length > 0) {
      hits++;
      if (json) printJson({ seed, places: places.map(placeObject), found: found?.flatMap(foundObjects) });
      else print(pageOf(seed, found ?? places));
    }
    await breathe();
  }
  if (find !== undefined && !json)
    print(`Found ${quoted(find)} in ${hits} of ${counted(seedCount(seeds), "seed")}.`);
  const meant = find !== undefined && hits === 0 ? likelyMeant(find) : undefined;
  if (meant !== undefined) warn(`Did you mean "${meant}"?`);
}

function narrowed(places: readonly CataloguePlace[], query: string): CataloguePlace[] {
  return places
    .map((place) => ({ ...place, holdings: holdingsMatching(place, query) }))
    .filter(({ holdings }) => holdings.length > 0);
}

function placeObject({ place, food, holdings, creatures, exits }: CataloguePlace): object {
  const all = (wanted: Holding["kind"]): string[] =>
    holdings.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  return {
    place,
    food,
    setPieces: all("set-piece"),
    uniques: all("unique"),
    items: all("item"),
    features: all("feature"),
    creatures,
    exits,
  };
}

function foundObjects({ place, holdings }: CataloguePlace): object[] {
  return holdings.map(({ kind, id, name }) => ({ place, kind, id, name }));
}

function pageOf(seed: string, places: readonly CataloguePlace[]): string {
  const rows = places.map(({ place, food, holdings }) => [PLACES[place].label, food, namesOf(holdings)]);
  return `${plainText([heading(`Seed ${seed}`), table(["Place", "Food", "Holds"], rows)])}\n`;
}

function namesOf(holdings: readonly Holding[]): string {
  const times = new Map<string, number>();
  for (const { name } of holdings) times.set(name, (times.get(name) ?? 0) + 1);
  return [...times].map(([name, count]) => (count === 1 ? name : `${name} (x${count})`)).join(", ");
}
