// Where squares lie on the screen.

import type { Cell, Scene } from "../engine/types";

export type Rows = (Cell | null)[][];

/** From the top left of the screen. */
export function rowsOf({ field }: Scene, isTurned: boolean): Rows {
  const ranks = field.ranks.map((_, rank) => field.cells.slice(rank * field.width, (rank + 1) * field.width));
  return isTurned ? ranks.map((rank) => rank.reverse()) : ranks.reverse();
}

export function placeOf(rows: Rows, square: string): [number, number] {
  const row = rows.findIndex((cells) => cells.some((cell) => cell?.name === square));
  return [row, rows[row]?.findIndex((cell) => cell?.name === square) ?? -1];
}

/** The nearest square that way, over any holes. */
export function neighbour(rows: Rows, square: string, [down, right]: [number, number]): Cell | undefined {
  let [row, column] = placeOf(rows, square);
  let cell: Cell | null | undefined = null;
  while (cell === null) {
    row += down;
    column += right;
    cell = rows[row]?.[column];
  }
  return cell;
}
