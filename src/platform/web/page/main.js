import { Address } from "./address.js";
import { Background } from "./background.js";
import { Canvas } from "./canvas.js";
import { Clipboard } from "./clipboard.js";
import { Device } from "./device.js";
import { element } from "./element.js";
import { Files } from "./files.js";
import { FrameLoop } from "./frames.js";
import { watchGamepads } from "./input/gamepads.js";
import { listen } from "./input/input.js";
import { Mirror } from "./mirror.js";
import { Online } from "./online.js";
import { Parts } from "./parts.js";
import { Pictures } from "./pictures.js";
import { loadProgram } from "./program.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage/storage.js";

/** Denser screens than this look no sharper, and cost more to fill. */
const HIGHEST_DENSITY = 3;
/** The rest of the site is fetched for offline play only once the first moments of play are over. */
const OFFLINE_DELAY_MILLISECONDS = 2000;

/**
 * @param {HTMLCanvasElement} screen
 * @param {import("./program.js").Program} program
 */
function fitScreen(screen, program) {
  const density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
  const [width, height] = [screen.clientWidth, screen.clientHeight].map((side) =>
    Math.max(1, Math.round(side * density)),
  );
  if (screen.width !== width || screen.height !== height) Object.assign(screen, { width, height });
  program.resize(width / density, height / density, density);
}

/**
 * @param {string} language
 * @returns {Promise<Uint8Array>} empty if it cannot be had
 */
async function catalogueOf(language) {
  const response = await fetch(new URL(`${language}.mo`, import.meta.url)).catch(() => null);
  return new Uint8Array(response?.ok ? await response.arrayBuffer().catch(() => []) : []);
}

/**
 * Loads the program with all that it may call, and starts it.
 * @param {HTMLCanvasElement} screen
 * @param {boolean} probed
 * @param {() => void} redraw
 */
async function start(screen, probed, redraw) {
  /** @type {<Args extends unknown[]>(tell: (...args: Args) => unknown) => (...args: Args) => Promise<void>} */
  const andRedraw =
    (tell) =>
    async (...args) => {
      await tell(...args);
      redraw();
    };
  const loadCatalogue = andRedraw(async (/** @type {string} */ language) => {
    const loading = catalogueOf(language);
    const [catalogue] = await Promise.all([loading, services.canvas.loadFonts("Я", loading)]);
    program.takeCatalogue(language, catalogue, catalogue.length);
  });
  let translated = Promise.resolve();
  let onNews = redraw;
  const files = new Files(() => program, redraw);
  const pictures = new Pictures(andRedraw(() => program.forgetLayers()));
  /** @type {import("./clew.js").Services} */
  const services = {
    parts: new Parts(() => onNews()),
    canvas: new Canvas(screen, pictures),
    speaker: new Speaker(),
    device: new Device(),
    storage: new Storage(
      () => program,
      () => onNews(),
    ),
    files,
    clipboard: new Clipboard({
      paste: andRedraw((text) => files.open(new File([text], ""))),
      copied: andRedraw(() => program.copied()),
      line: andRedraw((text) => program.takeLine(text)),
    }),
    online: new Online(redraw),
    background: new Background(
      andRedraw(({ id, bytes, finished }) =>
        program.addReply(id, bytes !== null, bytes ?? new Uint8Array(), bytes?.length ?? 0, finished),
      ),
    ),
    fetchCatalogue: (language) => (translated = loadCatalogue(language)),
  };
  const loading = loadProgram(services);
  const [program] = await Promise.all([loading, services.canvas.loadFonts("A", loading)]);
  const remeasure = () => {
    services.canvas.forgetWidths();
    program.forgetLayers();
  };
  document.fonts.addEventListener("loadingdone", andRedraw(remeasure));
  pictures.takeFrom(program);

  const holds = (/** @type {string} */ query) => matchMedia(query).matches;
  program.prefer(
    holds("(pointer: coarse)"),
    holds("(prefers-reduced-motion)"),
    holds("(prefers-contrast: more)"),
    navigator.languages.join(),
  );
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  program.start(high, low, location.origin + location.pathname, probed);
  while (!program.load(location.hash.slice(1)))
    await new Promise((resolve) => (onNews = () => resolve(undefined)));
  onNews = redraw;
  await translated;
  return { program, services, pictures };
}

async function main() {
  const screen = element("screen", HTMLCanvasElement);
  const probed = new URLSearchParams(location.search).has("probe");
  let redraw = () => {};
  const { program, services, pictures } = await start(screen, probed, () => redraw());
  const mirror = new Mirror(program, () => frames.requestForGesture());
  const address = new Address(program, () => redraw());

  const frames = new FrameLoop((seconds) => {
    const began = performance.now();
    fitScreen(screen, program);
    const wait = program.frame(seconds);
    mirror.update();
    address.update();
    if (probed) {
      services.canvas.finish();
      program.countFrame(performance.now() - began);
    }
    return wait;
  });
  redraw = () => frames.request();
  /** @param {boolean} focused */
  const setFocused = (focused) => {
    program.setFocused(focused);
    redraw();
  };
  const press = () => {
    services.speaker.wake();
    frames.requestForGesture();
  };
  listen(screen, program, { input: redraw, press });
  watchGamepads(program, () => {
    services.speaker.wake();
    redraw();
  });
  new ResizeObserver(redraw).observe(screen);
  screen.addEventListener("contextrestored", () => {
    services.canvas.forget();
    program.forgetLayers();
    redraw();
  });
  addEventListener("resize", redraw);
  addEventListener("focus", () => setFocused(true));
  addEventListener("blur", () => setFocused(false));
  addEventListener("pagehide", () => setFocused(false));
  document.addEventListener("visibilitychange", () => setFocused(!document.hidden));

  fitScreen(screen, program);
  services.canvas.rehearse(() => program.frame(0));
  program.forgetLayers();
  await pictures.asked();
  redraw();
  element("loading", HTMLElement).remove();
  services.device.keepStorage();
  // Plain http has no service workers, and a browser may forbid them. Clew then only needs its connection.
  setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), OFFLINE_DELAY_MILLISECONDS);
  addEventListener("online", () => services.parts.fetch("all"));
  await services.parts.fetch("all");
  if (!probed) return;
  /** @param {string} request */
  const clewProbe = (request) => {
    const answer = program.probe(request);
    mirror.update();
    address.update();
    if ("hold" in JSON.parse(request)) redraw();
    return answer;
  };
  Object.assign(window, { clewProbe });
}

main().catch((error) => {
  element("failure", HTMLElement).hidden = false;
  throw error;
});
