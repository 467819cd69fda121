/** @typedef {Record<string, string>} Keys what keys type, by their `code` */

/** @type {Keys} The keys in which the common layouts differ. */
const QWERTY = { KeyQ: "q", KeyW: "w", KeyY: "y", KeyA: "a", KeyZ: "z", KeyM: "m", Semicolon: ";" };
const AZERTY = { ...QWERTY, KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", KeyM: ",", Semicolon: "m" };
const QWERTZ = { ...QWERTY, KeyY: "z", KeyZ: "y", Semicolon: "" };

/** Digits are left out: they keep their names in every layout, and Num Lock changes what the pad types. */
const isCharacterKey = (/** @type {string} */ code) =>
  code !== "" && !/^(Digit|Numpad|Unidentified)/.test(code);

/** @param {string} locale */
function usualIn(locale) {
  if (/^(de|cs|sk|hu|sl|hr)\b|-CH$/.test(locale)) return QWERTZ;
  return /^fr(-FR)?$|-BE$/.test(locale) ? AZERTY : QWERTY;
}

/**
 * What the player's keys type. Only Chromium tells that, and not when it changes, so the keys not yet seen are
 * taken from the likeliest common layout that agrees with those that have been.
 */
export class Layout {
  /** @type {Map<string, string>} */
  #seen = new Map();
  /** @type {Map<string, string>} */
  #named = new Map();
  /** @type {Keys[]} The likeliest first. */
  #candidates;
  #nameKey;

  /**
   * @param {string} locale
   * @param {(code: string, typed: string) => void} nameKey told of each change; "" is a key that is not known
   */
  constructor(locale, nameKey) {
    this.#candidates = [usualIn(locale), QWERTY, AZERTY, QWERTZ];
    this.#nameKey = nameKey;
    this.#nameKeys();
  }

  /**
   * @param {string} code
   * @param {string} key what it types with no modifier
   */
  learn(code, key) {
    const typed = key.toLowerCase();
    // A letter of another script tells nothing of the Latin one that is printed beside it.
    if (!/^[!-\u00ff]$/.test(typed) || !isCharacterKey(code) || this.#seen.get(code) === typed) return;
    // A key that types something new means that the player has changed layout.
    if (this.#seen.has(code)) this.#seen.clear();
    this.#seen.set(code, typed);
    this.#nameKeys();
  }

  /**
   * The `code` of the key that types this.
   * @param {string} key
   */
  find(key) {
    const typed = key.toLowerCase();
    const known = [...this.#named].find(([, named]) => named === typed);
    return known?.[0] ?? (/^[a-z]$/.test(typed) ? `Key${typed.toUpperCase()}` : undefined);
  }

  #nameKeys() {
    const agrees = (/** @type {Keys} */ keys) =>
      [...this.#seen].every(([code, typed]) => !keys[code] || keys[code] === typed);
    const before = this.#named;
    this.#named = new Map([...Object.entries(this.#candidates.find(agrees) ?? {}), ...this.#seen]);
    for (const code of new Set([...before.keys(), ...this.#named.keys()])) {
      if (before.get(code) !== this.#named.get(code)) this.#nameKey(code, this.#named.get(code) ?? "");
    }
  }
}
