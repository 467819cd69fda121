import { listenToKeys } from "./keyboard.js";
import { Kind } from "../program.js";

/** ui::kLeftButton and ui::kRightButton, by a mouse event's `button`. */
const BUTTONS = new Map([
  [0, 0],
  [2, -1],
]);
const LINE_PIXELS = 24;

/**
 * @typedef {object} Listeners
 * @property {() => void} input called after any event
 * @property {() => void} press called after a user gesture, which may start sound or open a picker
 */

/**
 * Hands the keyboard, the mouse and touches to the program.
 * @param {HTMLCanvasElement} canvas
 * @param {import("../program.js").Program} program
 * @param {Listeners} on
 */
export function listen(canvas, program, on) {
  listenToKeys(program, on);

  /** @type {(kind: number, event: MouseEvent, touch: boolean, id: number, scroll?: number) => void} */
  const send = (kind, event, touch, id, scroll = 0) => {
    // Inside another site's frame, this is what takes the keyboard back.
    if (kind === Kind.down) canvas.focus({ preventScroll: true });
    const { left, top } = canvas.getBoundingClientRect();
    program.pointer(kind, touch, id, event.clientX - left, event.clientY - top, scroll);
    if (kind === Kind.up || (kind === Kind.down && !touch)) on.press();
    on.input();
  };

  /** @type {["pointerdown" | "pointermove" | "pointerup" | "pointercancel", number][]} */
  const touches = [
    ["pointerdown", Kind.down],
    ["pointermove", Kind.move],
    ["pointerup", Kind.up],
    ["pointercancel", Kind.cancel],
  ];
  for (const [name, kind] of touches) {
    canvas.addEventListener(name, (event) => {
      if (event.pointerType === "mouse") return;
      event.preventDefault(); // no mouse events in its wake
      send(kind, event, true, 1 + (event.pointerId & 0xffffff));
    });
  }
  // Safari would still zoom on a double tap, and show a magnifier on a long one.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  // Pointer events do not report a second button, so the mouse has its own.
  /** @type {(kind: number) => (event: MouseEvent) => void} */
  const button = (kind) => (event) => {
    const id = BUTTONS.get(event.button);
    if (id !== undefined) send(kind, event, false, id);
  };
  canvas.addEventListener("mousedown", button(Kind.down));
  addEventListener("mouseup", button(Kind.up));
  addEventListener("mousemove", (event) => send(Kind.move, event, false, 0));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      send(
        Kind.wheel,
        event,
        false,
        0,
        event.deltaY * [1, LINE_PIXELS, canvas.clientHeight][event.deltaMode],
      );
    },
    { passive: false },
  );
}
