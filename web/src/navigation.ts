// What the address means, and every way of putting a game on the table.

import { batch, effect, signal } from "@preact/signals";
import { rulesOf } from "./engine/client";
import type { Action, Outcome, Rules } from "./engine/types";
import { keptId, type Place } from "./play/keeping";
import { act, command, isOwn, notice, past, rules, scene } from "./play/table";
import { endingOf, files } from "./store/files";
import { keptGames, latestFirst } from "./store/games";
import { usualBot } from "./store/settings";
import { closeDialog } from "./ui/Dialog";

export type Tab = "game" | "rules" | "edit" | "test" | "judge" | "console" | "share";

export const screen = signal<"gallery" | "game" | "opening">("opening");
export const tab = signal<Tab>("game");
/** Why a link, a file or a game could not be opened. */
export const refusal = signal<string | null>(null);
/** The file in the editor, if it is not the game's own script. */
export const edited = signal<string | null>(null);
/** A user's script that has no game yet, since it has errors. */
export const unplayable = signal<string | null>(null);

/** What a reload needs that the address does not say. */
interface Visit {
  id: string;
  tab: Tab;
}

/** The first seat is a person's. */
export const againstBots = (): (string | null)[] => [null, usualBot()];

function showTable(shownTab: Tab, script: string | null): void {
  if (screen.peek() === "gallery") history.pushState(null, "");
  closeDialog();
  batch(() => {
    unplayable.value = script;
    edited.value = null;
    refusal.value = null;
    tab.value = shownTab;
    screen.value = "game";
  });
  scrollTo({ top: 0 });
}

const reasonOf = (outcome: Outcome | null): string =>
  (outcome?.said.at(-1) ?? notice.peek())?.lines.join(" ") ?? "";

/** Gives the reason if the game did not open. */
export async function open(action: Action, shownTab: Tab = "game", place?: Place): Promise<string | null> {
  const outcome = await act(action, { place });
  if (!outcome?.hasBegun) return reasonOf(outcome);
  showTable(shownTab, null);
  return null;
}

export function start(
  source: Rules,
  bots: (string | null)[],
  seed: string | null = null,
): Promise<string | null> {
  return open({ do: "start", rules: source, seed, bots });
}

export async function resume(id: string, shownTab: Tab = "game"): Promise<string | null> {
  const game = keptGames.get(id);
  if (!game) return null;
  const why = await open({ do: "open", name: game.title, save: game.save }, shownTab, {
    id,
    origin: game.origin,
  });
  if (why === null) await takeInEdits();
  return why;
}

/** Opens a user's script in the editor, with its latest game if it has one. */
export async function edit(script: string): Promise<void> {
  const kept = latestFirst.peek().find(([, game]) => game.origin === "own" && scriptOf(game.name) === script);
  const fresh: Action = { do: "start", rules: rulesOf(script), seed: null, bots: againstBots() };
  if ((await (kept ? resume(kept[0], "edit") : open(fresh, "edit"))) === null) return;
  scene.value = past.value = rules.value = null;
  showTable("edit", script);
}

/** Has the game follow its files. If they are broken it stays as it was, and the editor says why. */
export async function takeInEdits(): Promise<void> {
  const script = unplayable.peek();
  if (script) {
    const outcome = await act({ do: "start", rules: rulesOf(script), seed: null, bots: againstBots() });
    if (outcome?.hasBegun) unplayable.value = null;
  } else if (scene.peek() && isOwn.peek()) {
    if (files.peek().has(scene.peek()?.recipe.script ?? "")) await command("reload", "", { isQuiet: true });
    else isOwn.value = false;
  }
}

export function showGallery(why: string | null = null): void {
  if (screen.peek() === "game") history.pushState(null, "", "#");
  else history.replaceState(null, "", "#");
  closeDialog();
  refusal.value = why;
  screen.value = "gallery";
  scrollTo({ top: 0 });
}

/** A `+` before the ending belongs to the file's name. */
const scriptOf = (name: string): string => /^.*\.game|^[^+]*/i.exec(name)?.[0] ?? "";

function openByName(name: string, visit: Visit | null): Promise<string | null> {
  const isWanted = ([id]: [string, unknown]): boolean => id === visit?.id;
  const alike = latestFirst.peek().filter(([, game]) => game.name === name);
  const kept = alike.find(isWanted) ?? alike.find(([, game]) => !game.isOver);
  if (kept) return resume(kept[0], visit?.tab);
  const script = scriptOf(name);
  const variants = name.slice(script.length).split("+").slice(1);
  return start(rulesOf(script, { variants }), againstBots());
}

function readable(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** `own` is the game that this very page was saved with. */
async function followAddress(own = ""): Promise<void> {
  const fragment = readable(location.hash.slice(1));
  const visit: Visit | null = history.state;
  const isLink = /^v\d+=/.test(fragment);
  closeDialog();
  screen.value = "opening";
  if (!fragment && !own) return showGallery();
  const why =
    isLink || !fragment
      ? await open({ do: "openLink", link: fragment || own, isSent: isLink })
      : await openByName(fragment, visit);
  if (why === null) return;
  const script = scriptOf(fragment);
  if (fragment === script && endingOf(script) === "game" && files.peek().has(script)) await edit(script);
  else if (own && !isLink && fragment) await open({ do: "openLink", link: own, isSent: false });
  else showGallery(why);
}

export function startNavigation(own: string): void {
  addEventListener("popstate", () => followAddress());
  let written = "";
  effect(() => {
    const name = unplayable.value ?? scene.value?.name;
    const visit: Visit = { id: keptId.value, tab: tab.value };
    const now = screen.value === "game" ? JSON.stringify([name, visit]) : "";
    // Browsers allow only so many of these in a second.
    if (now && now !== written && name) history.replaceState(visit, "", `#${encodeURI(name)}`);
    written = now;
  });
  void followAddress(own);
}
