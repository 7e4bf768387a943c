// Draws the screen of a terminal emulator as an SVG picture, still or moving.

const CELL = { width: 9, height: 19, baseline: 14 };
const PADDING = 16;
const PAPER = "#15161a";
const PEN = "#c9c7c2";
const FONTS = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";

// prettier-ignore
const FIRST_SIXTEEN = [
  "#000000", "#cd3131", "#0dbc79", "#d7a326", "#3b78e0", "#bc3fbc", "#11a8cd", "#c9c7c2",
  "#666666", "#f14c4c", "#23d18b", "#f5f543", "#3b8eea", "#d670d6", "#29b8db", "#ffffff",
];

/** Blocks and rules are drawn as shapes, since fonts leave gaps between them: x, y, width and height in cells. */
const SHAPES = {
  "▀": [0, 0, 1, 0.5],
  "─": [0, 0.47, 1, 0.06],
  "━": [0, 0.4, 1, 0.2],
  "│": [0.44, 0, 0.12, 1],
  "░": [0, 0, 1, 1],
  ...Object.fromEntries([..."▏▎▍▌▋▊▉█"].map((block, index) => [block, [0, 0, (index + 1) / 8, 1]])),
  ...Object.fromEntries(
    [..."▁▂▃▄▅▆▇"].map((block, index) => [block, [0, (7 - index) / 8, 1, (index + 1) / 8]]),
  ),
};

function paletteColour(index) {
  if (index < 16) return FIRST_SIXTEEN[index];
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  const channels = index < 232 ? cube : new Array(3).fill(8 + 10 * (index - 232));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Neighbouring cells that can be drawn together. */
function runsOf(line, columns) {
  const runs = [];
  for (let x = 0; x < columns; x++) {
    const cell = line.getCell(x);
    const character = cell.getChars() || " ";
    const colour = cell.isFgDefault() ? PEN : paletteColour(cell.getFgColor());
    const look = {
      colour,
      paper: cell.isBgDefault() ? null : paletteColour(cell.getBgColor()),
      bold: !!cell.isBold(),
      reverse: !!cell.isInverse(),
      underline: !!cell.isUnderline(),
    };
    const shape = SHAPES[character];
    const kind = JSON.stringify([look, shape, character === "░", character === " "]);
    const last = runs.at(-1);
    if (last?.kind === kind && (shape === undefined || shape[2] === 1)) last.text += character;
    else runs.push({ x, text: character, kind, shape, ...look });
  }
  return runs;
}

function rectangle(x, y, width, height, paint) {
  const [left, wide] = [x, width].map((cells) => +(cells * CELL.width).toFixed(1));
  const [top, high] = [y, height].map((cells) => +(cells * CELL.height).toFixed(1));
  return `<rect x="${left}" y="${top}" width="${wide}" height="${high}" ${paint}/>`;
}

function drawRun({ x, text, shape, colour, paper, bold, reverse, underline }) {
  const characters = [...text];
  const background = reverse ? colour : paper;
  const behind = background ? rectangle(x, 0, characters.length, 1, `fill="${background}"`) : "";
  const paint = `fill="${reverse ? PAPER : colour}"`;
  if (text.trim() === "") return behind;
  if (shape !== undefined) {
    const [left, top, width, height] = shape;
    const shade = characters[0] === "░" ? ' opacity=".35"' : "";
    return behind + rectangle(x + left, top, width * characters.length, height, paint + shade);
  }
  // Each character is placed, so that the columns hold whichever font the reader has.
  const columns = characters.map((_, index) => (x + index) * CELL.width).join(" ");
  const style = `${bold ? ' font-weight="bold"' : ""}${underline ? ' text-decoration="underline"' : ""}`;
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `${behind}<text x="${columns}" y="${CELL.baseline}" ${paint}${style}>${escaped}</text>`;
}

/** What the screen shows now, as a drawing of each row. */
export function rowsOf({ buffer, cols, rows }) {
  const lineAt = (y) => buffer.active.getLine(buffer.active.baseY + y);
  return Array.from({ length: rows }, (_, y) => runsOf(lineAt(y), cols).map(drawRun).join(""));
}

export function screenSvg(emulator) {
  const rows = rowsOf(emulator).map((row, y) => `<g transform="translate(0 ${y * CELL.height})">${row}</g>`);
  return framed(emulator, rows);
}

/** Each shot is `{ rows, seconds }`. They lie on one strip, which slides past, and a row that recurs is drawn once. */
export function movingSvg(emulator, shots) {
  const drawn = [...new Set(shots.flatMap(({ rows }) => rows))];
  const stride = emulator.cols * CELL.width + 2 * PADDING;
  const length = shots.reduce((sum, { seconds }) => sum + seconds, 0);
  let elapsed = 0;
  const keyframes = shots.map(({ seconds }, index) => {
    const start = ((100 * elapsed) / length).toFixed(2);
    elapsed += seconds;
    return `${start}% { transform: translateX(${-index * stride}px) }`;
  });
  const uses = shots.map(({ rows }, index) =>
    rows
      .map((row, y) => `<use href="#r${drawn.indexOf(row)}" x="${index * stride}" y="${y * CELL.height}"/>`)
      .join(""),
  );
  return framed(emulator, [
    `<style>@keyframes play { ${keyframes.join(" ")} }`,
    `#strip { animation: play ${length.toFixed(1)}s step-end infinite }</style>`,
    "<defs>",
    ...drawn.map((row, index) => `<g id="r${index}">${row}</g>`),
    '</defs><g id="strip">',
    ...uses,
    "</g>",
  ]);
}

function framed({ cols, rows }, lines) {
  const width = cols * CELL.width + 2 * PADDING;
  const height = rows * CELL.height + 2 * PADDING;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    `<g transform="translate(${PADDING} ${PADDING})" font-family="${FONTS}" font-size="15" shape-rendering="crispEdges">`,
    ...lines,
    "</g></svg>\n",
  ].join("\n");
}
