// Matches taps to the moves that the engine has offered. It knows no rule.

import type { Offer } from "../engine/types";

/** A number, and its rule if it was chosen from that rule's own row. */
export interface Pick {
  number: number;
  rule?: string;
  pile?: string;
}

export interface Selection {
  squares: string[];
  pick: Pick | null;
}

export type Step = { play: Offer } | { select: Selection } | { refuse: Selection };

export const NOTHING: Selection = { squares: [], pick: null };

export function fitting(offers: Offer[], { squares, pick }: Selection): Offer[] {
  const hasPick = ({ choice, rule }: Offer): boolean =>
    !pick ||
    (choice?.number === pick.number &&
      (pick.rule ?? rule) === rule &&
      (!pick.pile || pick.pile === choice.pile));
  const hasSquares = ({ members, path }: Offer): boolean =>
    squares.every((square, place) => (members ? members.includes(square) : path[place] === square));
  return offers.filter((offer) => hasPick(offer) && hasSquares(offer));
}

export function namesAllSquares(offer: Offer, { squares }: Selection): boolean {
  return offer.path.every((square) => squares.includes(square));
}

/** The squares that would take a selection further. */
export function nextSquares(offers: Offer[], selection: Selection): Set<string> {
  const next = fitting(offers, selection).flatMap(
    (offer) => offer.members ?? offer.path[selection.squares.length] ?? [],
  );
  return new Set(next.filter((square) => !selection.squares.includes(square)));
}

export const leavesBoard = (offer: Offer): boolean => offer.text.endsWith("-off");

/** Whether a move's rule gives a choice of squares or of numbers that the user has not made. */
function leavesChoice(offers: Offer[], offer: Offer, selection: Selection): boolean {
  const alike = offers.filter((other) => other.rule === offer.rule);
  const variesIn = (part: (other: Offer) => unknown): boolean =>
    alike.some((other) => part(other) !== part(offer));
  const lacksSquares = !namesAllSquares(offer, selection);
  return (
    (lacksSquares && (offer.choice === null || variesIn((other) => other.path.join()))) ||
    (selection.pick === null && variesIn((other) => other.choice?.number))
  );
}

function advance(offers: Offer[], selection: Selection): Step | null {
  const [only, other] = fitting(offers, selection);
  if (!only) return null;
  const isMeant = !other && !leavesBoard(only) && !leavesChoice(offers, only, selection);
  return isMeant ? { play: only } : { select: selection };
}

/** `canBeTaken`: it holds a card, in a game whose moves can start from one. */
export function tapSquare(offers: Offer[], selection: Selection, square: string, canBeTaken: boolean): Step {
  const { squares, pick } = selection;
  if (squares.includes(square))
    return { select: { pick, squares: squares.filter((other) => other !== square) } };
  const longer = { pick, squares: [...squares, square] };
  const step = advance(offers, longer);
  if (step) return step;
  const alone = { pick: null, squares: [square] };
  const startsMove = canBeTaken && fitting(offers, alone).length > 0;
  if (startsMove || (canBeTaken && squares.length === 0 && !pick)) return { select: alone };
  const held = fitting(offers, selection);
  const awaitedNumber = squares.length > 0 && held.length > 0 && held.every((offer) => offer.choice !== null);
  return awaitedNumber ? tapSquare(offers, { pick, squares: [] }, square, canBeTaken) : { refuse: longer };
}

export function dropOn(offers: Offer[], selection: Selection, square: string): Step {
  if (selection.squares.includes(square)) return { select: selection };
  const longer = { ...selection, squares: [...selection.squares, square] };
  return advance(offers, longer) ?? { refuse: longer };
}

export function tapPick(offers: Offer[], selection: Selection, pick: Pick): Step {
  if (JSON.stringify(pick) === JSON.stringify(selection.pick))
    return { select: { ...selection, pick: null } };
  const both = { ...selection, pick };
  const alone = { squares: [], pick };
  const awaitsNumber =
    selection.squares.length > 0 && fitting(offers, selection).some((offer) => offer.choice);
  if (awaitsNumber) return advance(offers, both) ?? { refuse: both };
  const needsSquare = offers.some((offer) => offer.choice && offer.path.length > 0);
  return advance(offers, alone) ?? (needsSquare ? onlySquare(offers, alone) : { refuse: alone });
}

/** A card that cannot be laid is refused at once if there is only one place to lay cards. */
function onlySquare(offers: Offer[], selection: Selection): Step {
  const squares = [...new Set(offers.flatMap((offer) => (offer.choice ? offer.path : [])))];
  return squares.length === 1 ? { refuse: { ...selection, squares } } : { select: selection };
}
