// Fails on an include that breaks the table in docs/architecture.md, and on an option or a fact named in text.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const BELOW_PLAY = ["core", "record", "play"];
const GAME_LOGIC = ["games/./rules", "games/./caves", "games/./engine"];
const ARCADE = [...BELOW_PLAY, "ui", "games/common", "games/catalog", "games/list"];

/**
 * What each part may include besides itself. `*` is any game, and `.` the part's own game.
 * @type {Record<string, string[]>}
 */
const ALLOWED = {
  core: [],
  rope: [],
  record: ["core"],
  play: ["core", "record"],
  ui: ["core"],
  shell: ["core", "record"],
  net: [...BELOW_PLAY, "games/cycles/rules", "games/cycles/engine", "games/cycles/play"],
  transport: [...BELOW_PLAY, "net", "shell"],
  "games/*/rules": ["core", "record"],
  "games/*/caves": ["core", "record", "games/./rules"],
  "games/*/engine": ["core", "record", "play", "games/./rules", "games/./caves"],
  "games/*/native": ["core", "record", "games/./rules", "games/./engine", "shell"],
  "games/*/play": [...BELOW_PLAY, ...GAME_LOGIC],
  "games/*/screen": [...BELOW_PLAY, ...GAME_LOGIC, "games/./play", "net", "ui", "games/common"],
  "games/*/commands": [...BELOW_PLAY, ...GAME_LOGIC, "games/./native", "games/./play", "net", "shell"],
  "games/common": [...BELOW_PLAY, "ui"],
  "games/catalog": [...BELOW_PLAY, "games/*/play", "games/*/engine"],
  "games/list": [...BELOW_PLAY, "games/common", "games/catalog", "games/*/screen"],
  app: ARCADE,
  "platform/desktop": [...ARCADE, "app", "shell"],
  "platform/web": [...ARCADE, "app"],
  cli: [...ARCADE, "shell", "games/*/commands", "platform/desktop", "transport"],
};

/**
 * Libraries that only some folders may use.
 * @type {[RegExp, RegExp][]}
 */
const LIBRARIES = [
  [/^SDL/, /^platform\/desktop\//],
  [/^emscripten/, /^platform\/web\//],
  [/^boost\/(asio|beast(?!\/zlib))/, /^transport\//],
  [/^CLI\//, /^shell\//],
  [/^clew\/rope/, /^(rope|games\/dive|games\/rope_lab)\//],
  [/^(nlohmann|fmt|boost|rapidxml|utf8|xxhash)/, /^(?!rope\/)/],
  // Rules must give the same bits everywhere.
  [/^(random|chrono|ctime|cmath|iostream|fstream|unordered_map|unordered_set)$/, /^(?!games\/\w+\/rules\/)/],
];

/** Only a record's reader and each game's setup.cpp may name an option or a fact. */
const BY_NAME =
  /\b(textOption|numberOption|setOption|record::fact)\(|\b(options|facts|result)(\[|\.at\(|\.contains\()"/;
const READS_BY_NAME = /^(record\/|games\/\w+\/rules\/setup\.cpp$)/;

/** @param {string} path from src/ */
function partOf(path) {
  const folders = path.split("/").slice(0, -1);
  return folders.slice(0, { games: 3, platform: 2 }[folders[0]] ?? 1).join("/");
}

/**
 * @param {string} file from src/
 * @param {string} header
 */
function mayInclude(file, header) {
  const [from, to] = [partOf(file), partOf(header)];
  // The rope is built alone too, so it names its headers from its own folder.
  if (from === "rope") return existsSync(new URL(`../src/rope/${header}`, import.meta.url));
  if (from === to) return true;
  const game = from.split("/")[1];
  const anyGame = (/** @type {string} */ part) => part.replace(/^games\/\w+\//, "games/*/");
  return (ALLOWED[anyGame(from)] ?? []).some(
    (part) => part === anyGame(to) || part.replace(".", game) === to,
  );
}

/**
 * @param {string} file from src/
 * @param {string} text
 */
export function breaches(file, text) {
  const named = BY_NAME.test(text) && !READS_BY_NAME.test(file);
  return [...text.matchAll(/^\s*#\s*include\s*([<"])(.+?)[>"]/gm)]
    .filter(([, bracket, header]) =>
      bracket === "<"
        ? LIBRARIES.some(([name, users]) => name.test(header) && !users.test(file))
        : !mayInclude(file, header),
    )
    .map(([, , header]) => `src/${file}: ${partOf(file)} may not include ${header}`)
    .concat(named ? [`src/${file}: use the game's Setup or Outcome, and no option or fact by name`] : []);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = execFileSync("find", ["src", "-name", "*.[ch]pp"], { encoding: "utf8" }).trim().split("\n");
  const found = files.flatMap((file) => breaches(file.slice("src/".length), readFileSync(file, "utf8")));
  for (const line of found) console.error(line);
  process.exitCode = found.length > 0 ? 1 : 0;
}
