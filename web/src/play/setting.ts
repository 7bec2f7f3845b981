// Setting up a position by hand, through the prompt's `place` and `remove`.

import { signal } from "@preact/signals";
import type { Cell } from "../engine/types";
import { command, scene } from "./table";

export interface Brush {
  erases: boolean;
  owner: number | null;
  number: number;
  suit: string;
  isFaceDown: boolean;
}

export const brush = signal<Brush>({ erases: false, owner: 0, number: 1, suit: "", isFaceDown: false });

function written(owner: number | null, face: string, isFaceDown: boolean): string {
  const letter = owner === null ? "" : (scene.peek()?.seats[owner]?.letter ?? "");
  return `${letter}${face}${isFaceDown ? "?" : ""}`;
}

export async function layOn(cell: Cell): Promise<void> {
  const { erases, owner, number, suit, isFaceDown } = brush.peek();
  const sign = scene.peek()?.suits.includes(suit) ? suit : "";
  if (!erases) await command("place", `${written(owner, number + sign, isFaceDown)} ${cell.name}`);
  else if (cell.card) await command("remove", cell.name);
}

/** A card whose number is secret cannot be named, and so stays. */
export async function shift({ card, name }: Cell, square: string): Promise<void> {
  if (!card || card.number === null || name === square) return;
  const placed = await command(
    "place",
    `${written(card.owner, String(card.number), card.isFaceDown)} ${square}`,
  );
  if (placed && !placed.hasFailed) await command("remove", name);
}

export async function clearBoard(): Promise<void> {
  const taken = scene.peek()?.field.cells.flatMap((cell) => (cell?.card ? [cell.name] : [])) ?? [];
  if (taken.length > 0) await command("remove", taken.join(", "));
}
