import { Layout } from "./layout.js";
import { Kind } from "../program.js";

/**
 * Whether a key is meant for the text field, or for a widget that a screen reader has put in focus.
 * @param {EventTarget | null} target
 * @param {string} code
 */
function isForElement(target, code) {
  if (!(target instanceof HTMLElement)) return false;
  if (target instanceof HTMLButtonElement && ["Enter", "NumpadEnter", "Space"].includes(code)) return true;
  return (
    target.closest("dialog") !== null || (target instanceof HTMLInputElement && code.startsWith("Arrow"))
  );
}

/** @param {KeyboardEvent} event */
const hasCode = ({ code }) => Boolean(code) && code !== "Unidentified";

/**
 * The key's position. On-screen keyboards and remote desktops give only what it types, or else its name, which
 * for the arrows, Enter and the like is the same as their position's.
 * @param {KeyboardEvent} event
 * @param {Layout} layout
 */
function codeOf(event, layout) {
  if (event.key === "Tab" && event.shiftKey) return "Shift+Tab";
  if (hasCode(event)) return event.code;
  if (!event.key) return "";
  return event.key === " " ? "Space" : (layout.find(event.key) ?? event.key);
}

/**
 * Ctrl-Z or Cmd-Z: by its letter, or by its place in a layout that has no Latin letters.
 * @param {KeyboardEvent} event
 */
function isUndo({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return false;
  return /^[ -~]$/.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
}

/** @param {KeyboardEvent} event */
const isChord = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** @param {KeyboardEvent} event */
const isPlain = (event) => !isChord(event) && !event.shiftKey && !event.getModifierState("CapsLock");

/**
 * Hands the keyboard to the program.
 * @param {import("../program.js").Program} program
 * @param {import("./input.js").Listeners} on
 */
export function listenToKeys(program, on) {
  const layout = new Layout(navigator.language, program.nameKey);
  /** @type {Navigator & {keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator).keyboard
    ?.getLayoutMap()
    .then((keys) => keys.forEach((typed, code) => layout.learn(code, typed)))
    .catch(() => {});

  addEventListener("keydown", (event) => {
    if (isChord(event) && !isUndo(event)) return;
    const code = isChord(event) ? "Ctrl+Z" : codeOf(event, layout);
    if (isForElement(event.target, code)) return;
    if (isPlain(event) && hasCode(event)) layout.learn(code, event.key);
    if (!program.key(event.repeat ? Kind.keyRepeat : Kind.keyDown, code)) return;
    event.preventDefault();
    if (code !== "Escape") on.press();
    on.input();
  });
  addEventListener("keyup", (event) => {
    if (program.key(Kind.keyUp, codeOf(event, layout))) on.input();
  });
}
