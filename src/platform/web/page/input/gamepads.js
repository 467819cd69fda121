/** A browser tells nothing of a gamepad's buttons unless it is asked. No finger presses for less than this. */
const POLL_MILLISECONDS = 12;

/**
 * Chromium spends about 2% of a core on any page that listens for a gamepad. So with none plugged in, a page
 * that has been left alone for this long listens only for a glance in each period.
 */
const ATTENTION_MILLISECONDS = 30_000;
const GLANCE_MILLISECONDS = 120;
const PERIOD_MILLISECONDS = 500;

/** Before Chrome 99 the list is no array. */
const gamepads = () => [...navigator.getGamepads()];

/** Nintendo's vendor number in Chromium's and Firefox's ids, but for a lone Joy-Con, which is held sideways. */
const NINTENDO = /(Vendor: 057e Product: |^0?57e-)(?!200[67])/;

/**
 * A bit for each button that is down. A browser reports the face buttons by place, while prompts and SDL go
 * by their letters, and Nintendo prints A and B, and X and Y, the other way round.
 * @param {Gamepad} pad
 */
function buttonsOf({ id, mapping, buttons }) {
  // On a pad that the browser does not know, the later buttons could be anything.
  const known = mapping === "standard" ? buttons : buttons.slice(0, 4);
  const crossed = mapping === "standard" && NINTENDO.test(id);
  const bitOf = (/** @type {number} */ place) => 1 << (crossed && place < 4 ? place ^ 1 : place);
  return known.reduce((bits, { pressed }, place) => (pressed ? bits | bitOf(place) : bits), 0);
}

/**
 * Reads the gamepads while any is plugged in.
 * @param {import("../program.js").Program} program
 * @param {() => void} onNews
 */
export function watchGamepads(program, onNews) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;

  function poll() {
    const pads = gamepads().filter((pad) => pad !== null);
    if (pads.length === 0) timer = void clearInterval(timer);
    for (const pad of document.hidden ? [] : pads) {
      if (program.gamepad(pad.index, true, buttonsOf(pad), pad.axes[0] ?? 0, pad.axes[1] ?? 0)) onNews();
    }
  }

  const watch = () => (timer ??= setInterval(poll, POLL_MILLISECONDS));
  const unplug = (/** @type {GamepadEvent} */ { gamepad }) => {
    program.gamepad(gamepad.index, false, 0, 0, 0);
    onNews();
  };

  function listen() {
    addEventListener("gamepadconnected", watch);
    addEventListener("gamepaddisconnected", unplug);
    try {
      if (gamepads().some(Boolean)) watch(); // its event came while nothing listened
    } catch {
      // Plain http, or a frame that may not have gamepads.
    }
  }

  let attendedAt = performance.now();
  function rest() {
    if (timer !== undefined || performance.now() < attendedAt + ATTENTION_MILLISECONDS) return;
    removeEventListener("gamepadconnected", watch);
    removeEventListener("gamepaddisconnected", unplug);
  }

  for (const type of ["keydown", "pointerdown", "pointermove", "focus"])
    addEventListener(type, () => (attendedAt = performance.now()));
  listen();
  setInterval(() => {
    if (timer !== undefined) return;
    listen();
    setTimeout(rest, GLANCE_MILLISECONDS);
  }, PERIOD_MILLISECONDS);
}
