// What a tap or a drag on the table does.

import type { Cell, Offer } from "../engine/types";
import { drag } from "./drag";
import { dropOn, NOTHING, type Pick, type Selection, type Step, tapPick, tapSquare } from "./selection";
import { layOn, shift } from "./setting";
import { act, explainTry, isSettingUp, notice, past, pending, scene, selection } from "./table";

let isPlaying = false;

function offers(): Offer[] {
  return past.peek() || (isPlaying && pending.peek() > 0) ? [] : (scene.peek()?.offers ?? []);
}

/** A second tap before the answer must not make a move of the next position. */
export async function play({ text }: Offer): Promise<void> {
  if (offers().length === 0) return;
  isPlaying = true;
  await act({ do: "play", text });
  isPlaying = false;
}

function take(step: Step): void {
  if ("play" in step) {
    void play(step.play);
  } else if ("select" in step) {
    selection.value = step.select;
    if (notice.peek()?.isTrouble) notice.value = null;
  } else {
    selection.value = NOTHING;
    void explainTry(step.refuse);
  }
}

export function tapCell(cell: Cell): void {
  if (isSettingUp.peek()) {
    void layOn(cell);
  } else if (offers().length > 0) {
    const canBeTaken = cell.card !== null && scene.peek()?.hasPairs === true;
    take(tapSquare(offers(), selection.peek(), cell.name, canBeTaken));
  }
}

export function choose(pick: Pick): void {
  if (offers().length > 0) take(tapPick(offers(), selection.peek(), pick));
}

export function dragCell(event: PointerEvent, cell: Cell): void {
  if (!cell.card) return;
  if (isSettingUp.peek()) drag(event, { drop: (square) => void shift(cell, square) });
  else if (scene.peek()?.hasPairs) carry(event, { squares: [cell.name], pick: null });
}

export function dragPick(event: PointerEvent, pick: Pick): void {
  if (offers().some((offer) => offer.choice && offer.path.length > 0)) carry(event, { squares: [], pick });
}

function carry(event: PointerEvent, held: Selection): void {
  if (offers().length === 0) return;
  drag(event, {
    lift: () => take({ select: held }),
    drop: (square) => take(dropOn(offers(), held, square)),
  });
}
