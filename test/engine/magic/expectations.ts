/** The shapes that effects come in. Each gives a set-up, and a check of the game after the use against before. */
import { expect } from "vitest";
import { corpse, dummy } from "../support.js";

/** Hurt and short of MP, so that there is something to restore, and healing too slowly to hide anything. */
export const HERO = { level: 9, maxHp: 200, hp: 100, maxMp: 40, mp: 20 };

export const done = (setup, check, first = []) => ({ setup, check, first });

export const wounded = ({ monsters }) =>
  monsters.filter(({ hp, maxHp }) => hp < maxHp).map(({ monster }) => monster);
export const lying = ({ view }) => view.knownItems().map(({ item }) => item.item);
export const cloudAt = ({ view, at }, dx) => view.map.cloudAt(at + dx);

const figureOf = (run, path) => Number(path.split(".").reduce((value, key) => value[key], run));
const elementsOf = (run) => [...new Set(run.all("blasted").map(({ element }) => element))];

/** A yak, a sheep and a hog, to the east at the distances given. */
const herd = (...distances) => ({
  monsters: distances.map((dx, index) => dummy(["yak", "sheep", "hog"][index], { at: [dx, 0] })),
});

function harming(setup, element, victims) {
  return done(setup, (run) => expect([elementsOf(run), wounded(run)]).toEqual([[element], victims]));
}

export function bolt(element, affliction) {
  return done(herd(2, 3), (run) => {
    expect([elementsOf(run), wounded(run)]).toEqual([[element], ["yak"]]);
    expect(run.monsters[0].statuses).toEqual(affliction ? ["paralysed", affliction] : ["paralysed"]);
  });
}

export const beam = (element) => harming(herd(2, 3), element, ["yak", "sheep"]);

export function burst(element, radius) {
  return radius === 0
    ? harming(herd(2, 3), element, ["yak"])
    : harming(herd(2, 2 + radius, 3 + radius), element, ["yak", "sheep"]);
}

/** A burst around the user. */
export const nova = (element) => harming(herd(-1, 2, 7), element, ["yak", "sheep"]);

export const cloud = (kind) =>
  done(herd(4), (run) => expect([cloudAt(run, 4), wounded(run)]).toEqual([kind, ["yak"]]));

export function raising(...figures) {
  return done({}, (after, before) => {
    for (const figure of figures)
      expect(figureOf(after, figure), figure).toBeGreaterThan(figureOf(before, figure));
  });
}

/** A status that comes, and a figure that it raises. */
export function status(id, figure, player = {}) {
  return done({ player }, (after, before) => {
    expect(Object.keys(after.statuses)).toEqual([id]);
    raising(figure).check(after, before);
  });
}

export const ending = (player, left) =>
  done({ player }, ({ statuses }) => expect(Object.keys(statuses)).toEqual(left));

export const moving = () => done({}, (after, before) => expect(after.at).not.toBe(before.at));

export const exiled = () => done({}, ({ view }) => expect(view.place).toBe("abyss"));

export function mapping() {
  const setup = { map: ["@#."], floor: [{ item: "apple", at: [2, 0] }] };
  return done(setup, (run) =>
    expect([run.view.map.terrainAt(run.at + 2), lying(run)]).toEqual(["floor", ["apple"]]),
  );
}

export function restoring() {
  const check = (after, before) =>
    expect([before.drained.strength, after.drained.strength, after.rot]).toEqual([1, 0, 0]);
  return done({ player: { rot: 5 }, room: "library" }, check, ["move e"]);
}

export function summoning(monster, side = "ally") {
  return done({}, ({ monsters }) => expect(monsters[0]).toMatchObject({ monster, side, summoned: true }));
}

export function charm(prey, bystander) {
  const monsters = [dummy(prey, { at: [2, 0] }), dummy(bystander, { at: [0, 4] })];
  return done({ monsters }, (run) =>
    expect(run.monsters.map(({ side }) => side)).toEqual(["ally", "hostile"]),
  );
}

export function pacifying(hp) {
  return done({ monsters: [dummy("yak", { hp })] }, ({ monsters }) =>
    expect(monsters[0].side).toBe("neutral"),
  );
}

export function animating(count) {
  return done({ floor: [corpse("rat", { at: [2, 0] }), corpse("yak", { at: [3, 0] })] }, (run) => {
    expect(run.monsters.map(({ side }) => side)).toEqual(Array(count).fill("ally"));
    expect(lying(run)).toHaveLength(2 - count);
  });
}

export function recalling() {
  const setup = { player: { abilities: ["enslave-undead"] }, monsters: [dummy("wight", { at: [7, 0] })] };
  return done(setup, ({ monsters }) => expect(monsters[0].distance).toBe(1), ["ability enslave-undead"]);
}
