/** A browser tells nothing of a gamepad's buttons unless it is asked. No finger presses for less than this. */
const POLL_MILLISECONDS = 12;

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
  addEventListener("gamepadconnected", watch);
  try {
    if (gamepads().some(Boolean)) watch(); // its event came while the page was loading
  } catch {
    // Plain http, or a frame that may not have gamepads.
  }
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    program.gamepad(gamepad.index, false, 0, 0, 0);
    onNews();
  });
}
