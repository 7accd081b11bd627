// Keeps a page live, and sends what its buttons ask for. All its words come from the server.

import { setClocks } from "./clocks.js";
import { Composer } from "./composer.js";
import { Connection } from "./connection.js";
import { morph } from "./morph.js";
import { withSigns } from "./signs.js";
import { sound } from "./sounds.js";
import { rearrange, unsettle } from "./touches.js";

const NOTICE_MS = 6000;
/** Most breaks and waits are over sooner than this, and need no telling. */
const PATIENCE_MS = 1000;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
let noticeTimer = 0;
let isOnline = false;
let isLeaving = false;
let hasEnded = false;
/** A page that the server never draws again stays true while its connection rests. */
let isRedrawn = false;
/** Where the page goes when it is next shown. @type {string | undefined} */
let deferredAddress;
/** The calls in the banner, once it has come. @type {(string | null)[] | undefined} */
let knownCalls;

const showOffline = lateNotice("offline");
const liveAddress = () => element("main").dataset.live;
const connection = new Connection({ address: liveAddress, hear, wentOnline, wentOffline, waits: lateNotice("slow") });
const composer = new Composer(connection, confirm);

/** @param {import("./connection.js").News} news */
function hear(news) {
  if (isLeaving) return;
  if (news.type === "part") show(news.html);
  else if (news.type === "reload") location.reload();
  else if (news.type === "ring") sound("call");
  else if (news.type === "rest") rest();
  else if (news.type === "go") follow(news.address, news.is_a_call);
  else if (news.type === "end") end(news.text);
  else notify(news.text);
}

function rest() {
  isOnline = false;
  element("resting").hidden = !isRedrawn;
}

/** @param {string} reason */
function end(reason) {
  hasEnded = true;
  showOffline(false);
  clearTimeout(noticeTimer);
  element("notice").textContent = reason;
}

/**
 * A hidden tab goes nowhere, since its player may be answering on another screen.
 * @param {string} address
 * @param {boolean} isACall
 */
function follow(address, isACall) {
  if (document.hidden) {
    if (!isACall) deferredAddress = address;
    return;
  }
  deferredAddress = undefined;
  isLeaving = true;
  location.assign(address);
}

/** @param {string} html */
function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.firstElementChild;
  if (!fresh) return;
  const part = element(fresh.id);
  isRedrawn ||= part.id === "main";
  if (part.id === "banner") announceCalls(fresh);
  const update = () => {
    morph(part, fresh);
    takeUp(part);
  };
  rearrange(() => withSigns(update, notify));
}

/**
 * At a board the letters may cover the banner, so each new call is also told and rung.
 * @param {Element} banner
 */
function announceCalls(banner) {
  const lines = [...banner.querySelectorAll("[data-call]")];
  const calls = lines.map((call) => call.getAttribute("data-call"));
  const news = knownCalls && calls.find((call) => !knownCalls?.includes(call));
  knownCalls = calls;
  if (!news || !element("play")) return;
  sound("call");
  if (getComputedStyle(element("banner")).visibility === "hidden") notify(news);
}

/** @param {HTMLElement} part */
function takeUp(part) {
  setClocks(part);
  const call = document.querySelector("[data-call]")?.getAttribute("data-call");
  document.title = (call ? `● ${call} · ` : "") + element("main").dataset.title;
  if (part.id !== "main") return;
  keepAddress();
  composer.follow();
  if (document.activeElement === document.body) element("onward")?.querySelector("button")?.focus({ preventScroll: true });
}

/** A page that names its own address is found as it was after a reload, and can be shared. */
function keepAddress() {
  const address = document.querySelector("[data-address]")?.getAttribute("data-address");
  if (address && address !== location.pathname + location.search) history.replaceState(null, "", address);
}

function wentOnline() {
  element("resting").hidden = true;
  if (isOnline) return;
  isOnline = true;
  showOffline(false);
  tellAttention();
}

function wentOffline() {
  isOnline = false;
  showOffline(true);
}

/**
 * Returns the switch of a notice, which appears only once it has been on for a while.
 * @param {string} id
 */
function lateNotice(id) {
  let timer = 0;
  return (/** @type {boolean} */ isOn) => {
    if (isOn) {
      timer ||= setTimeout(() => (element(id).hidden = false), PATIENCE_MS);
      return;
    }
    clearTimeout(timer);
    timer = 0;
    element(id).hidden = true;
  };
}

/** The server calls a player who is in another window, and their table waits for them. */
function tellAttention() {
  if (isOnline && !isLeaving) connection.ask({ shown: !document.hidden });
}

/** @param {string | null | undefined} text */
function notify(text) {
  // The reason for the end stays on the page.
  if (hasEnded) return;
  clearTimeout(noticeTimer);
  element("notice").textContent = text ?? "";
  if (text) noticeTimer = setTimeout(() => notify(null), NOTICE_MS);
}

/**
 * @param {string} question
 * @param {string} label
 * @returns {Promise<boolean>}
 */
function confirm(question, label) {
  const dialog = /** @type {HTMLDialogElement} */ (element("question"));
  element("asked").textContent = question;
  element("agree").textContent = label;
  dialog.returnValue = "";
  rearrange(() => dialog.showModal());
  return new Promise((settle) => {
    dialog.onclose = () => {
      // All that the question lay over has now appeared again.
      unsettle();
      settle(dialog.returnValue === "yes");
    };
  });
}

/**
 * Returns whether the server did as it was asked, and tells the reader if not.
 * @param {unknown} ask
 */
async function send(ask) {
  const answer = await connection.ask(ask);
  const complaint = answer ? answer.refusal : element("notice").dataset.lost;
  if (!complaint) return true;
  notify(complaint);
  sound("refusal");
  return false;
}

/** @param {HTMLElement} control */
async function press(control) {
  // The page may change while the question is open, so all is read before it.
  const { ask, question } = control.dataset;
  const address = control.getAttribute("href");
  if (!ask || (question && !(await confirm(question, control.textContent ?? "")))) return;
  if (!(await send(JSON.parse(ask)))) return;
  if (!address) return;
  history.replaceState(null, "", address);
  document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form */
async function say(form) {
  const field = /** @type {HTMLInputElement} */ (form.firstElementChild);
  const text = field.value;
  field.value = "";
  if (text.trim() && !(await send({ say: text }))) field.value ||= text;
}

addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-ask]");
  if (!(control instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  press(control);
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id !== "move" && form.id !== "say") return;
  event.preventDefault();
  if (form.id === "move") composer.submit();
  else say(form);
});

addEventListener("keydown", (event) => {
  const step = { ArrowLeft: "previous", ArrowRight: "following" }[event.key];
  const isTyping = event.target instanceof HTMLInputElement;
  const control = step && document.querySelector(`#${step} [data-ask]`);
  if (control instanceof HTMLElement && !isTyping && !event.altKey) control.click();
});

addEventListener("visibilitychange", () => (deferredAddress ? follow(deferredAddress, false) : tellAttention()));
addEventListener("pageshow", () => (isLeaving = false));
// Until now the style sheet has stood ready to say that the script is missing.
element("offline").className = "";
element("offline").hidden = true;
showOffline(true);
takeUp(element("main"));
