import { element } from "./element.js";

/** Copying and pasting. A text field stands in wherever the browser gives no clipboard, as on plain http. */
export class Clipboard {
  #dialog = element("text", HTMLDialogElement);
  #field = element("text-field", HTMLTextAreaElement);
  #on;
  #asksForLine = false;

  /** @param {{paste: (text: string) => void, copied: () => void, line: (text: string) => void}} on */
  constructor(on) {
    this.#on = on;
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (!text || (this.#dialog.open && this.#asksForLine)) return;
      event.preventDefault();
      this.#dialog.close();
      on.paste(text);
    });
    const done = element("text-done", HTMLButtonElement);
    done.addEventListener("click", () => {
      if (this.#asksForLine) on.line(this.#field.value);
      else if (!this.#field.readOnly && this.#field.value) on.paste(this.#field.value);
    });
    this.#field.addEventListener("keydown", (event) => {
      if (!this.#asksForLine || event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      done.click();
    });
  }

  /**
   * @param {string} text
   * @param {string} byHand what to say if the player must copy it
   */
  async copy(text, byHand) {
    try {
      await navigator.clipboard.writeText(text);
      this.#on.copied();
    } catch {
      this.#show(byHand, text);
    }
  }

  /** @param {string} label */
  ask(label) {
    this.#show(label, "");
  }

  /**
   * @param {string} label
   * @param {string} text what the line holds at first
   */
  askForLine(label, text) {
    this.#show(label, text, true);
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  #show(label, text, isLine = false) {
    this.#asksForLine = isLine;
    element("text-label", HTMLElement).textContent = label;
    Object.assign(this.#field, {
      value: text,
      readOnly: text !== "" && !isLine,
      rows: isLine ? 1 : 5,
      enterKeyHint: isLine ? "done" : "",
    });
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#field.select();
  }
}
