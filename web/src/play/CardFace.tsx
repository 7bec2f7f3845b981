import type { JSX } from "preact";
import type { Card } from "../engine/types";
import { Icon } from "../ui/Icon";

interface Props {
  card: Card;
  /** The owner's letter, so that colour is not the only sign. */
  letter?: string | undefined;
  /** Numbers tell nothing in this game. */
  isPlain?: boolean;
  isGhost?: boolean;
  /** It lies face down, but is no secret. */
  isKnownToAll?: boolean;
}

export const seatClass = (seat: number | null): string => (seat === null ? "seat-none" : `seat-${seat}`);

export const isRedSuit = (card: Card): boolean => card.owner === null && /[♥♦]$/.test(card.sign ?? "");

/** Whatever holds it tells a screen reader what it is. */
export function CardFace({ card, letter, isPlain, isGhost, isKnownToAll }: Props): JSX.Element {
  const look = card.sign === null ? "back" : isPlain ? "plain" : card.isFaceDown ? "private" : "face";
  const classes = [
    "card",
    look,
    seatClass(card.owner),
    isRedSuit(card) && "red-suit",
    isGhost && "ghost",
    isKnownToAll && "known",
  ];
  const hasSign = look === "face" || look === "private";
  return (
    <span class={classes.filter(Boolean).join(" ")} aria-hidden="true">
      {(letter || !hasSign) && <span class="emblem" data-letter={letter} />}
      {hasSign && (
        <span class="sign" data-length={Math.min([...(card.sign ?? "")].length, 4)}>
          {card.sign}
        </span>
      )}
      {isKnownToAll && <Icon name="eye" />}
      {hasSign && card.caption && <span class="caption" data-text={card.caption} />}
    </span>
  );
}
