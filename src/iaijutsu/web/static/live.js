// When the duel changes, fetches this page again and swaps in the parts that differ. Drafts are put back in them.
import { restore } from "./drafts.js";

const HIDDEN_POLL_MS = 20_000;
const RETRY_MS = 2_000;
const SENDING_MS = 15_000;

const main = document.querySelector("main[data-duel]");
const parts = (root) => [...root.querySelectorAll("[data-live]")];
const heading = (fold) => fold.querySelector("summary").textContent;
const versions = new Map(main ? parts(main).map((part) => [part.id, part.outerHTML]) : []);
let stream, busy, again, sentAt;

function swap(part) {
  const old = document.getElementById(part.id);
  if (versions.get(part.id) === part.outerHTML) return;
  versions.set(part.id, part.outerHTML);
  const focus = old.contains(document.activeElement) ? document.activeElement : null;
  const open = [old, ...old.querySelectorAll("details")].filter((each) => each.open).map(heading);
  old.replaceWith(part);
  for (const fold of [part, ...part.querySelectorAll("details")]) {
    if (fold.localName === "details" && open.includes(heading(fold))) fold.open = true;
  }
  restore(document.forms.now);
  if (focus) {
    const alike = (each) => ["name", "value", "textContent"].every((key) => each[key] === focus[key]);
    const twin = [...part.querySelectorAll(focus.localName)].find(alike);
    if (!twin) part.tabIndex = -1;
    (twin ?? part).focus({ preventScroll: true });
  }
}

function show(page) {
  // A form on its way brings a new page. Reloading now would cancel it.
  if (Date.now() - sentAt < SENDING_MS) return void setTimeout(refresh, RETRY_MS);
  const fresh = page.querySelector("main[data-duel]");
  if (fresh.dataset.revision === main.dataset.revision) return;
  if (fresh.dataset.shape !== main.dataset.shape) return location.reload();
  const known = main.querySelectorAll(".line").length;
  const tn = main.querySelector(".tn").textContent;
  parts(fresh).forEach(swap);
  main.dataset.revision = fresh.dataset.revision;
  document.title = page.title;
  document.dispatchEvent(new Event("duel-changed"));
  const news = [...main.querySelectorAll(".line")].slice(known);
  news.forEach((line) => line.classList.add("fresh"));
  main.querySelector(".tn").classList.toggle("fresh", main.querySelector(".tn").textContent !== tn);
  const said = [...news, document.getElementById("turn")].map((line) => line.textContent.trim());
  document.getElementById("news").textContent = said.join(" ");
}

async function refresh() {
  if (busy) return void (again = true);
  busy = true;
  try {
    const seat = document.forms.now.elements.as.value;
    const reply = await fetch(`${main.dataset.duel}?as=${seat}`, { cache: "no-store" });
    if (reply.status === 404) return;
    show(new DOMParser().parseFromString(await reply.text(), "text/html"));
  } catch {
    setTimeout(refresh, RETRY_MS);
  } finally {
    busy = false;
  }
  if (again) {
    again = false;
    refresh();
  }
}

// A browser has only a few connections to one server, so a tab that is out of sight gives its own up.
function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(`${main.dataset.duel}/live`);
  stream.onmessage = (event) => event.data !== main.dataset.revision && refresh();
  stream.onerror = () => stream.readyState === EventSource.CLOSED && setTimeout(listen, RETRY_MS);
}

export function stayLive() {
  if (!main) return;
  listen();
  document.addEventListener("submit", () => (sentAt = Date.now()));
  window.addEventListener("pageshow", () => (sentAt = 0));
  document.addEventListener("visibilitychange", listen);
  setInterval(() => document.hidden && refresh(), HIDDEN_POLL_MS);
}
