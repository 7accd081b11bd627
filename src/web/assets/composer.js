// Making a move: by typing a word, or by choosing a cell and a letter and tracing the word.

import * as board from "./board.js";
import { sound } from "./sounds.js";
import { rearrange } from "./touches.js";

/**
 * @typedef {import("./connection.js").Placement} Placement
 * @typedef {{text: string, choice: number, cell: string | null, letter: string | null, path: string[]}} Sketch
 */

/** @returns {Sketch} */
const blank = () => ({ text: "", choice: 0, cell: null, letter: null, path: [] });
const element = (/** @type {string} */ id) => document.getElementById(id);
const input = () => /** @type {HTMLInputElement | null} */ (element("word"));
/** A phone's keyboard would cover the board, so there the input waits to be tapped. */
const hasKeys = matchMedia("(pointer: fine)").matches;

export class Composer {
  #sketch = blank();
  /** Where the server last placed the sketch. @type {Placement | null} */
  #placement = null;
  /** @type {string | undefined} */
  #turn;
  /** @type {string | undefined} */
  #position;
  /** @type {string | null} */
  #refusal = null;
  #isSending = false;
  #connection;
  #confirm;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {(question: string, label: string) => Promise<boolean>} confirm
   */
  constructor(connection, confirm) {
    this.#connection = connection;
    this.#confirm = confirm;
    board.listen({ press: (name) => this.#press(name), dragOver: (name) => this.#dragOver(name) });
    addEventListener("input", (event) => event.target === input() && this.#type());
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (target.id === "clear") this.#change(blank());
      if (target.id === "places") this.#change({ choice: this.#sketch.choice + 1 });
      if (target.parentElement?.id === "alphabet") this.#place(target.textContent);
    });
  }

  /** Looks at the page again after the server has changed it. */
  follow() {
    const { turn, position } = element("composer")?.dataset ?? {};
    board.noteServed();
    const isNewTurn = turn !== this.#turn;
    if (isNewTurn) {
      this.#turn = turn;
      this.#sketch = this.#kept() ?? blank();
      if (hasKeys && document.activeElement === document.body) input()?.focus({ preventScroll: true });
    }
    if (position === this.#position && !isNewTurn) return this.#show();
    this.#position = position;
    const isTaken = board.cellNamed(this.#sketch.cell)?.dataset.letter !== undefined;
    this.#change(isTaken ? { cell: null, letter: null, path: [] } : {});
  }

  async submit() {
    const { position, enough, warning } = element("composer")?.dataset ?? {};
    const turn = this.#turn;
    const sketch = this.#sketch;
    if (this.#isSending || !sketch.text) return;
    const label = element("move")?.lastElementChild?.textContent ?? "";
    this.#isSending = true;
    const isMeant = !warning || (await this.#points(sketch)) >= Number(enough) || (await this.#confirm(warning, label));
    const answer = isMeant ? await this.#connection.ask({ play: { position, sketch } }, true) : null;
    this.#isSending = false;
    // A move that was sent twice is refused the second time, and that is no news.
    if (turn !== this.#turn || sketch !== this.#sketch) return;
    this.#refusal = answer?.refusal ?? null;
    if (this.#refusal) sound("refusal");
    this.#show();
  }

  /**
   * Only the server knows which of the typed characters are letters.
   * @param {Sketch} sketch
   */
  async #points(sketch) {
    return (await this.#connection.ask({ preview: sketch }))?.placement?.points ?? 0;
  }

  /** @param {string} name */
  #press(name) {
    const { cell, letter, path } = this.#sketch;
    const pressed = board.cellNamed(name)?.dataset;
    if (letter && (name === cell || pressed?.letter)) {
      const before = path.includes(name) ? path.slice(0, path.indexOf(name)) : path;
      this.#trace(board.touches(before.at(-1), name) ? [...before, name] : [name]);
    } else if (pressed?.open !== undefined) {
      // A typed word keeps its letters, and takes the cell as the place for its new one.
      this.#change(letter ? { ...blank(), cell: name } : { cell: name, choice: 0 });
    }
  }

  /** @param {string} name */
  #dragOver(name) {
    const { cell, letter, path } = this.#sketch;
    const hasLetter = letter && (name === cell || board.cellNamed(name)?.dataset.letter);
    if (name === path.at(-2)) this.#trace(path.slice(0, -1));
    else if (hasLetter && !path.includes(name) && board.touches(path.at(-1), name)) this.#trace([...path, name]);
  }

  /** @param {string | null} letter */
  #place(letter) {
    this.#change({ letter, path: [], text: "" });
    board.cellNamed(this.#sketch.cell)?.focus({ preventScroll: true });
  }

  /** @param {string[]} path */
  #trace(path) {
    const letters = path.map((name) => board.cellNamed(name)?.dataset.letter ?? this.#sketch.letter);
    this.#change({ path, text: letters.join("") });
  }

  #type() {
    const text = input()?.value ?? "";
    // One letter goes on the chosen cell, to be traced through. With more, it is a typed word.
    const keys = [...(element("alphabet")?.children ?? [])].map((key) => key.textContent);
    const letter = this.#sketch.cell && keys.find((key) => key === text.toUpperCase());
    this.#change({ text, choice: 0, letter: letter || null, path: [] });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    const isElsewhere = target !== input() && target instanceof Element && target.closest("input, select, dialog");
    if (!input() || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape") {
      this.#change(blank());
    } else if (target === input() && (key === "ArrowDown" || key === "ArrowUp")) {
      event.preventDefault();
      this.#change({ choice: Math.max(0, this.#sketch.choice + (key === "ArrowDown" ? 1 : -1)) });
    } else if (/^\p{L}$/u.test(key)) {
      input()?.focus();
    }
  }

  /** @param {Partial<Sketch>} change */
  async #change(change) {
    const sketch = { ...this.#sketch, ...change };
    this.#sketch = sketch;
    this.#refusal = null;
    const isBlank = !sketch.text && !sketch.cell;
    if (isBlank) this.#placement = null;
    this.#keep();
    this.#show();
    // The server hears of a blank draft too, so that it offers nothing more for a refused word.
    const answer = await this.#connection.ask({ preview: sketch });
    if (isBlank || sketch !== this.#sketch) return;
    this.#placement = answer?.placement ?? null;
    this.#show();
  }

  #show() {
    const [field, advice, places, alphabet] = [input(), element("advice"), element("places"), element("alphabet")];
    if (!field || !advice || !places || !alphabet) return;
    const sketch = this.#sketch;
    const placed = !sketch.letter && sketch.text && this.#placement?.path.length ? this.#placement : sketch;
    board.paint(placed);
    if (field.value !== sketch.text) field.value = sketch.text;
    const text = this.#refusal ?? this.#placement?.advice ?? advice.dataset.usual ?? "";
    if (advice.textContent !== text) advice.textContent = text;
    advice.classList.toggle("bad", this.#refusal !== null);
    const needsLetter = Boolean(sketch.cell) && !sketch.letter && !sketch.text;
    places.textContent = this.#placement?.places ?? "";
    places.hidden = !this.#placement?.places;
    if (alphabet.hidden === needsLetter) rearrange(() => (alphabet.hidden = !needsLetter));
  }

  /** A half-made move outlives a reload, unless the browser forbids storage. */
  #keep() {
    try {
      if (this.#turn) sessionStorage.setItem("sketch", JSON.stringify([this.#turn, this.#sketch]));
    } catch {
      // The move can still be made.
    }
  }

  /** @returns {Sketch | null} */
  #kept() {
    try {
      const [turn, sketch] = JSON.parse(sessionStorage.getItem("sketch") ?? "[]");
      return turn && turn === this.#turn ? { ...blank(), ...sketch } : null;
    } catch {
      return null;
    }
  }
}
