// Shows how one position came from the one before.

import type { Cell, Scene } from "../engine/types";
import { wasDroppedOn } from "./drag";

const FLIGHT = { duration: 260, easing: "cubic-bezier(.3, .1, .2, 1)" };
const AFTER_FLIGHT = { duration: 320, delay: 160, easing: "ease-out", fill: "backwards" } as const;

export const isCalm = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function follows(now: Scene, before: Scene | null): before is Scene {
  return before?.at === now.at - 1 && before.seed === now.seed && before.field.width === now.field.width;
}

/** The cards that have just left the board, by square. Another seat's view of them is not shown. */
export function ghostsOf(now: Scene, before: Scene): Map<string, Cell> {
  const motions = now.news.at(-1)?.motions ?? [];
  const ghosts = new Map<string, Cell>();
  before.field.cells.forEach((cell, index) => {
    if (!cell?.card || motions.some(([from]) => from === cell.name)) return;
    const isGone = !now.field.cells[index]?.card || motions.some(([, to]) => to === cell.name);
    if (isGone && (now.viewer === before.viewer || !cell.card.isFaceDown)) ghosts.set(cell.name, cell);
  });
  return ghosts;
}

export function animate(board: HTMLElement, now: Scene, before: Scene): void {
  const news = now.news.at(-1);
  if (!news || isCalm()) return;
  const square = (name: string): Element | null => board.querySelector(`[data-square="${name}"]`);
  const card = (name: string): Element | undefined =>
    square(name)?.querySelector(".card:not(.ghost)") ?? undefined;
  const way = (from: string, to: string, part: number): string => {
    const [start, end] = [square(from)?.getBoundingClientRect(), square(to)?.getBoundingClientRect()];
    return start && end ? `${(end.x - start.x) * part}px ${(end.y - start.y) * part}px` : "0 0";
  };
  const arrivals = new Set<string>();
  for (const [from, to] of news.motions) {
    arrivals.add(to);
    if (!wasDroppedOn(to))
      card(to)?.animate({ translate: [way(to, from, 1), "0 0"], zIndex: [3, 3] }, FLIGHT);
  }
  for (const [from, to] of news.lunges) {
    card(from)?.animate({ translate: ["0 0", way(from, to, 0.5), "0 0"], zIndex: [3, 3] }, FLIGHT);
  }
  now.field.cells.forEach((cell, index) => {
    const old = before.field.cells[index]?.card;
    if (!cell?.card || arrivals.has(cell.name) || !news.touched.includes(cell.name)) return;
    if (!old) card(cell.name)?.animate({ scale: [1.35, 1], opacity: [0, 1] }, FLIGHT);
    else if (old.spoken !== cell.card.spoken)
      card(cell.name)?.animate({ scale: ["0 1", "1 1"] }, AFTER_FLIGHT);
  });
}
