// Games in progress, each as the save that the command line would write.

import { computed } from "@preact/signals";
import { Shelf } from "./storage";

export interface KeptGame {
  save: string;
  /** As in `game12+queen`. */
  name: string;
  title: string;
  /** `own` follows a user's script, and `guest` has rules that exist only in the save. */
  origin: "own" | "guest" | "built-in";
  moves: number;
  isOver: boolean;
  time: number;
}

const FINISHED_KEPT = 10;

export const keptGames = new Shelf<KeptGame>(
  "game",
  (game) =>
    [game.save, game.name, game.title].every((text) => typeof text === "string") &&
    [game.moves, game.time].every((number) => typeof number === "number"),
);

export const latestFirst = computed(() =>
  [...keptGames.items.value].sort(([, one], [, other]) => other.time - one.time),
);

export const isWorthKeeping = (game: KeptGame): boolean => game.moves > 0 || game.origin === "guest";

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** Forgets the games that were never begun, and old finished ones. */
export function tidyUp(): void {
  let finished = 0;
  for (const [id, game] of latestFirst.peek()) {
    const isOld = game.isOver && game.origin !== "guest" && ++finished > FINISHED_KEPT;
    if (isOld || !isWorthKeeping(game)) keptGames.set(id, undefined);
  }
}
