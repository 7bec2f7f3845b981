import { effect, signal, untracked } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { startNavigation, takeInEdits } from "./navigation";
import { retell } from "./play/table";
import { ownGame } from "./share/ownPage";
import { takeFiles } from "./share/upload";
import { files } from "./store/files";
import { settings } from "./store/settings";
import { trouble } from "./store/storage";
import { language } from "./words";

/** How long typing must have paused before the game takes it in. */
const PAUSE = 250;

const darkness = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkness.matches);
darkness.addEventListener("change", () => (systemIsDark.value = darkness.matches));

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme ?? (systemIsDark.value ? "dark" : "light");
});

effect(() => {
  document.documentElement.lang = language.value;
  void untracked(retell);
});

let timer = 0;
files.subscribe(() => {
  clearTimeout(timer);
  timer = window.setTimeout(takeInEdits, PAUSE);
});

addEventListener("beforeunload", (event) => {
  if (trouble.peek() && files.peek().size > 0) event.preventDefault();
});
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void takeFiles([...event.dataTransfer.files]);
});

const root = document.getElementById("app");
if (root) {
  startNavigation(ownGame);
  root.replaceChildren();
  render(<App />, root);
}
