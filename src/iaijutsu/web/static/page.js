// Comforts only: every page works without this.
import { copyOnTap } from "./copy.js";
import { keepDrafts } from "./drafts.js";
import { stayLive } from "./live.js";
import { addSeed } from "./seed.js";

document.documentElement.classList.add("scripted");
history.replaceState(history.state, ""); // after a refused form, a reload should not send it again
keepDrafts();
stayLive();
copyOnTap();
addSeed();

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-at]")) {
    time.textContent = new Date(1000 * time.dataset.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}
showLocalTimes();
document.addEventListener("page-changed", showLocalTimes);

// Enter in a choice's own box makes that choice.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".choice input:not([type])")) return;
  event.preventDefault();
  event.target.closest(".choice").querySelector("button").click();
});
