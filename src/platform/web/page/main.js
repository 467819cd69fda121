import { Background } from "./background.js";
import { Canvas } from "./canvas.js";
import { Files, handOver } from "./files.js";
import { listen } from "./input.js";
import { Mirror } from "./mirror.js";
import { loadProgram } from "./program.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";

/** Denser screens than this look no sharper, and cost more to fill. */
const HIGHEST_DENSITY = 3;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Draws frames only while the program asks for them.
 * @param {(seconds: number) => number} frame returns the seconds until the next is needed, or -1
 * @returns {() => void} asks for one
 */
function frameLoop(frame) {
  let last = performance.now();
  let requested = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const request = () => {
    if (requested) return;
    requested = true;
    clearTimeout(timer);
    requestAnimationFrame((now) => {
      requested = false;
      const wait = frame(Math.max(0, now - last) / 1000);
      last = now;
      if (wait === 0) request();
      if (wait > 0) timer = setTimeout(request, wait * 1000);
    });
  };
  return request;
}

/** @param {import("./program.js").Program} program */
function picturesOf(program) {
  /** @type {[string, string][]} */
  const pictures = [];
  for (let text; (text = program.picture(pictures.length));) {
    const end = text.indexOf("\n");
    pictures.push([text.slice(0, end), text.slice(end + 1)]);
  }
  return pictures;
}

/**
 * @param {HTMLCanvasElement} screen
 * @param {import("./program.js").Program} program
 */
function fitScreen(screen, program) {
  const density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * density)));
  if (screen.width !== width || screen.height !== height) Object.assign(screen, { width, height });
  program.resize(width / density, height / density, density);
}

async function main() {
  const screen = element("screen", HTMLCanvasElement);
  const probed = new URLSearchParams(location.search).has("probe");
  let redraw = () => {};
  const canvas = new Canvas(screen);
  const speaker = new Speaker();
  const storage = new Storage((cause) => {
    program.addFault(cause);
    redraw();
  });
  const files = new Files((file) => handOver(program, file).then(redraw));
  const background = new Background(({ id, bytes, finished }) => {
    program.addReply(id, bytes !== null, bytes ?? new Uint8Array(), bytes?.length ?? 0, finished);
    redraw();
  });
  const program = await loadProgram({ canvas, speaker, storage, files, background });
  const [items] = await Promise.all([storage.load(), canvas.load(picturesOf(program))]);
  for (const [key, text] of items) program.addStored(key, text);

  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  program.start(
    high,
    low,
    matchMedia("(pointer: coarse)").matches,
    matchMedia("(prefers-reduced-motion)").matches,
    probed,
  );
  const mirror = new Mirror(program, element("status", HTMLElement), element("board", HTMLTableElement));
  mirror.followAddress();

  redraw = frameLoop((seconds) => {
    const start = performance.now();
    fitScreen(screen, program);
    const wait = program.frame(seconds);
    mirror.update();
    if (probed) {
      canvas.finish();
      program.countFrame(performance.now() - start);
    }
    return wait;
  });
  /** @param {boolean} focused */
  const setFocused = (focused) => {
    program.setFocused(focused);
    redraw();
  };
  listen(screen, program, { input: redraw, press: () => speaker.wake() });
  addEventListener("resize", redraw);
  addEventListener("focus", () => setFocused(true));
  addEventListener("blur", () => setFocused(false));
  addEventListener("pagehide", () => setFocused(false));
  document.addEventListener("visibilitychange", () => setFocused(!document.hidden));
  addEventListener("popstate", () => {
    mirror.followAddress();
    redraw();
  });

  fitScreen(screen, program);
  program.frame(0);
  redraw();
  element("loading", HTMLElement).remove();
  if (!probed) return;
  /** @param {string} request */
  const clewProbe = (request) => {
    const answer = program.probe(request);
    mirror.update();
    if ("hold" in JSON.parse(request)) redraw();
    return answer;
  };
  Object.assign(window, { clewProbe });
}

main().catch((error) => {
  element("failure", HTMLElement).hidden = false;
  throw error;
});
