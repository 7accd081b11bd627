// Draws the eye and the ear to what an update has brought: a tile, points, the end, a line of chat.

import { sound } from "./sounds.js";

const DROP_MS = 250;
const COUNT_MS = 400;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The frame that will next count the scores up. */
let counting = 0;

const scores = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-points]"))];
const newestLine = () => document.querySelector("#chat .lines p:last-child:not(.quiet)");

function look() {
  return {
    points: scores().map((score) => Number(score.dataset.points)),
    isOver: document.querySelector(".status.result") !== null,
    chat: document.querySelector("#chat .lines")?.textContent,
  };
}

/**
 * Makes a change to the page, and then its signs.
 * @param {() => void} change
 * @param {(text: string) => void} notify
 */
export function withSigns(change, notify) {
  const before = look();
  change();
  const now = look();
  if (now.isOver && !before.isOver) sound("end");
  const line = now.chat !== before.chat && newestLine();
  if (line && line.getBoundingClientRect().top > innerHeight) notify(line.textContent ?? "");
  if (wantsStillness.matches || now.points.join() === before.points.join()) return;
  const fall = { translate: ["0 -35%", "0"], opacity: [0, 1] };
  document.querySelector("#play .board .new")?.animate(fall, { duration: DROP_MS, easing: "ease-out" });
  countUp(before.points);
}

/** @param {number[]} from */
function countUp(from) {
  const start = performance.now();
  const step = () => {
    const share = Math.min(1, (performance.now() - start) / COUNT_MS);
    for (const [place, score] of scores().entries()) {
      const to = Number(score.dataset.points);
      score.textContent = String(Math.round(to - (to - (from[place] ?? to)) * (1 - share)));
    }
    if (share < 1) counting = requestAnimationFrame(step);
  };
  cancelAnimationFrame(counting);
  step();
}
