const isFirefox = () => navigator.userAgent.includes("Firefox");

/** An installed app's display mode is "fullscreen" on iOS, and "standalone" elsewhere. */
const isInstalled = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  !matchMedia("(display-mode: browser)").matches;

/** Chromium installs by an event, and Safari and Android's browsers from a menu. Firefox on a desktop cannot. */
const browserInstalls = () =>
  "onbeforeinstallprompt" in self || "standalone" in navigator || navigator.userAgent.includes("Android");

/** What a phone or a computer may offer besides a page: full screen, installing, lasting storage and vibration. */
export class Device {
  /** @type {(Event & {prompt?: () => void}) | undefined} */
  #offer;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => (this.#offer = event));
  }

  /** @param {number} extra of app::System::Extra */
  offers(extra) {
    const canInstall = isSecureContext && self === top && browserInstalls() && !isInstalled();
    // Firefox for Android has the function, and it does nothing.
    const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0 && !isFirefox();
    return [document.fullscreenEnabled, canInstall, canVibrate][extra];
  }

  /**
   * Safari clears a site after a week away unless it is asked not to. Firefox would put the question to the
   * player, and clears a site only when the disk is full. Plain http cannot ask.
   */
  keepStorage() {
    if (!isFirefox()) navigator.storage?.persist?.().catch(() => {});
  }

  toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => {});
  }

  install() {
    const offer = this.#offer;
    this.#offer = undefined;
    offer?.prompt?.();
    return offer !== undefined;
  }

  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    navigator.vibrate?.(milliseconds);
  }
}
