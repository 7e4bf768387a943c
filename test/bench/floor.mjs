// The least a turn can cost on our libraries: a dug 80x21 level, the rot-js scheduler, 15 monsters,
// sight and an exploration search on every player turn. No items, rules, events or drawing.
import { createRequire } from "node:module";

// The libraries as they are published, so that the baseline owes nothing to our build.
const load = createRequire(import.meta.url);
const { FOV, Map: Generators, RNG, Scheduler } = load("rot-js");
const seedrandom = load("seedrandom");

const WIDTH = 80;
const HEIGHT = 21;
const CELLS = WIDTH * HEIGHT;
const STEPS = [-WIDTH, WIDTH, -1, 1, -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1];
const distance = new Int16Array(CELLS);
const firstStep = new Int16Array(CELLS);
const queue = new Uint16Array(CELLS);

/** Floods out from `start`, and returns the first step towards the nearest unseen cell, or -1. */
function explore(start, open, seen) {
  distance.fill(-1);
  distance[start] = 0;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = queue[head];
    for (const step of STEPS) {
      const next = here + step;
      if (distance[next] >= 0) continue;
      if (!seen[next] && here !== start) return firstStep[here];
      if (!open[next]) continue;
      distance[next] = distance[here] + 1;
      firstStep[next] = here === start ? next : firstStep[here];
      queue[tail++] = next;
    }
  }
  return -1;
}

/** Explores one level, and returns the player's turns. */
export function playLevel(seed) {
  const random = seedrandom.alea(seed, { state: true });
  const { s0, s1, s2, c } = random.state();
  RNG.setState([s0, s1, s2, c]);
  const open = new Uint8Array(CELLS);
  const floor = [];
  new Generators.Digger(WIDTH, HEIGHT, { timeLimit: Infinity, dugPercentage: 0.3 }).create((x, y, wall) => {
    if (wall) return;
    open[y * WIDTH + x] = 1;
    floor.push(y * WIDTH + x);
  });

  const occupant = new Array(CELLS).fill(null);
  const move = (actor, to) => {
    occupant[actor.at] = null;
    occupant[(actor.at = to)] = actor;
  };
  const place = (actor) => {
    let cell;
    do cell = floor[Math.floor(random() * floor.length)];
    while (occupant[cell]);
    move(actor, cell);
    return actor;
  };
  const scheduler = new Scheduler.Action();
  const [player] = Array.from({ length: 16 }, (_, n) => {
    const actor = place({ at: 0, delay: [100, 80, 100, 120][n % 4] });
    scheduler.add(actor, true, actor.delay);
    return actor;
  });

  const seen = new Int32Array(CELLS); // the turn on which each cell was last in sight
  const inside = (x, y) => x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT;
  const sight = new FOV.RecursiveShadowcasting((x, y) => inside(x, y) && open[y * WIDTH + x] === 1);
  let turn = 0;
  const see = (x, y) => (seen[y * WIDTH + x] = turn);
  while (turn < 3000) {
    const actor = scheduler.next();
    scheduler.setDuration(actor.delay);
    if (actor === player) {
      turn++;
      sight.compute(player.at % WIDTH, Math.floor(player.at / WIDTH), 8, see);
      const next = explore(player.at, open, seen);
      if (next < 0) break;
      if (occupant[next]) place(occupant[next]);
      else move(player, next);
    } else {
      const chases = seen[actor.at] === turn;
      const towards = (step) =>
        distance[actor.at + step] >= 0 && distance[actor.at + step] < distance[actor.at];
      const next = actor.at + ((chases && STEPS.find(towards)) || STEPS[Math.floor(random() * 8)]);
      if (open[next] && !occupant[next]) move(actor, next);
    }
  }
  return turn;
}
