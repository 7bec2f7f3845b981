// The moves, or parts of moves, that are not made on the board or from a hand.

import type { JSX } from "preact";
import type { Choice, Offer, Scene } from "../engine/types";
import { sentence, t } from "../words";
import { CardFace } from "./CardFace";
import { choose, dragPick, play } from "./gestures";
import { isInHand } from "./Seats";
import { fitting, leavesBoard, NOTHING, namesAllSquares } from "./selection";
import { advised, command, selection } from "./table";

const MOST_COMBINATIONS = 6;

function labelOf(offer: Offer): string {
  const squares = offer.path.join("–");
  const parts = leavesBoard(offer)
    ? [squares, offer.rule]
    : [sentence(offer.rule), offer.choice?.words, squares];
  return parts.filter(Boolean).join(" ");
}

export function Choices({ scene }: { scene: Scene }): JSX.Element {
  const chosen = selection.value;
  const fits = fitting(scene.offers, chosen);
  const hasBegun = chosen.squares.length > 0 || chosen.pick !== null;
  const isReady = (offer: Offer): boolean =>
    (offer.choice === null || chosen.pick !== null) &&
    (namesAllSquares(offer, chosen) ||
      (offer.members !== null && hasBegun && fits.length <= MOST_COMBINATIONS));

  const hands = scene.piles.filter((pile) => isInHand(scene, pile)).map((pile) => pile.name);
  const rows = new Map<string, Map<number, Choice>>();
  for (const { rule, choice } of fitting(scene.offers, { ...chosen, pick: null })) {
    if (!choice || hands.includes(choice.pile ?? "")) continue;
    rows.set(rule, (rows.get(rule) ?? new Map()).set(choice.number, choice));
  }
  const chip = (rule: string, { number, words, card }: Choice): JSX.Element => (
    <button
      type="button"
      key={number}
      class={card ? "slot" : "chip"}
      data-mark="playable"
      data-advised={(advised.value?.rule === rule && advised.value.choice?.number === number) || undefined}
      aria-label={words}
      aria-pressed={chosen.pick?.rule === rule && chosen.pick.number === number}
      onClick={() => choose({ number, rule })}
      onPointerDown={(event) => dragPick(event, { number, rule })}
    >
      {card ? <CardFace card={card} /> : words}
    </button>
  );
  return (
    <div class="choices">
      {[...rows].map(([rule, choices]) => (
        <fieldset class="pile hand" key={rule}>
          <legend>{rule}</legend>
          {[...choices.values()].map((choice) => chip(rule, choice))}
        </fieldset>
      ))}
      {fits.filter(isReady).map((offer) => (
        <button
          type="button"
          class="primary"
          data-mark="playable"
          data-advised={offer === advised.value || undefined}
          key={offer.text}
          onClick={() => play(offer)}
        >
          {labelOf(offer)}
        </button>
      ))}
      {scene.isArranging && scene.offers.length > 0 && (
        <button type="button" onClick={() => command("scatter")}>
          {t().scatter}
        </button>
      )}
      {hasBegun && fits.some(isReady) && (
        <button type="button" onClick={() => (selection.value = NOTHING)}>
          {t().chooseAnew}
        </button>
      )}
    </div>
  );
}
