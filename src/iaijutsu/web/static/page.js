// Comforts only: every page works without this.
import { keepDrafts } from "./drafts.js";
import { stayLive } from "./live.js";

document.documentElement.classList.add("scripted");
history.replaceState(history.state, ""); // after a refused form, a reload should not send it again
keepDrafts();
stayLive();

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button.copy");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    document.execCommand("copy"); // plain http has no clipboard API
  }
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 2000);
});

// Enter in a choice's own box makes that choice.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".choice input:not([type])")) return;
  event.preventDefault();
  event.target.closest(".choice").querySelector("button").click();
});
