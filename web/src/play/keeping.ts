// Stores the game on the table after every change.

import { signal } from "@preact/signals";
import type { Scene } from "../engine/types";
import { endingOf } from "../store/files";
import { freshId, type KeptGame, keptGames, latestFirst, tidyUp } from "../store/games";

export interface Place {
  id: string;
  origin: KeptGame["origin"];
}

interface Circumstances {
  isOwn: boolean;
  hasBegun: boolean;
  place: Place | undefined;
}

export const keptId = signal("");
let written: { save: string; branches: number } | null = null;

export const lastSave = (): string | undefined => written?.save;

export function keep(scene: Scene, save: string, { isOwn, hasBegun, place }: Circumstances): void {
  const stored = keptGames.get(keptId.peek());
  // Another tab has played on, or play has left a line that is worth keeping.
  const hasForked = (stored && stored.save !== written?.save) || scene.branches > (written?.branches ?? 0);
  if (place) {
    keptId.value = place.id;
  } else if (hasBegun) {
    tidyUp();
    keptId.value = latestFirst.peek().find(([, game]) => game.save === save)?.[0] ?? freshId();
  } else if (hasForked) {
    keptId.value = freshId();
  }
  written = { save, branches: scene.branches };
  keptGames.set(keptId.peek(), {
    save,
    name: scene.name,
    title: scene.title,
    origin: isOwn ? "own" : endingOf(scene.recipe.script) === "" ? "built-in" : "guest",
    moves: scene.length + scene.ahead,
    isOver: scene.turn === null,
    time: Date.now(),
  });
}
