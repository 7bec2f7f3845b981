// The players, and what lies beside the board: scores, counters, dice, hands and piles.

import type { JSX } from "preact";
import type { Card, Counter, Pile, Player, Scene } from "../engine/types";
import { settings } from "../store/settings";
import { sentence, t } from "../words";
import { CardFace, seatClass } from "./CardFace";
import { choose, dragPick } from "./gestures";
import { fitting } from "./selection";
import { advised, selection } from "./table";

const BACK: Card = { owner: null, number: null, sign: null, caption: null, isFaceDown: true, spoken: "" };

export function Emblem({ seat, letter }: { seat: number; letter: string }): JSX.Element {
  return <span class={`emblem ${seatClass(seat)}`} data-letter={letter} aria-hidden="true" />;
}

export function botName(bot: string | null): string {
  const level = /^level:(\d)$/.exec(bot ?? "")?.[1];
  return bot === null
    ? t().person
    : level
      ? t().botOfLevel(level)
      : bot === "random"
        ? t().randomBot
        : t().bot(bot);
}

export function Seat({ scene, seat, player }: { scene: Scene; seat: number; player: Player }): JSX.Element {
  const notes = [
    player.bot !== null && botName(player.bot),
    player.team !== null && t().team(player.team + 1),
    player.hasSealed && t().hasChosen,
    player.outcome ? t().outcomes[player.outcome] : !player.isPlaying && t().isOut,
  ];
  return (
    <li class={`seat ${seatClass(seat)}`} aria-current={scene.turn === seat || undefined} title={player.name}>
      <span class="who">
        <Emblem seat={seat} letter={player.letter} />
        <b>{sentence(player.name)}</b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {player.score !== null && (
        <span class="counter score">
          <span>{t().score}</span> <b key={player.score}>{player.score}</b>
        </span>
      )}
      <Belongings scene={scene} seat={seat} />
    </li>
  );
}

/** Those of a seat or, with `null`, of the table. */
export function Belongings({ scene, seat }: { scene: Scene; seat: number | null }): JSX.Element {
  const piles = scene.piles.filter((pile) => pile.seat === seat && (pile.size > 0 || seat === null));
  return (
    <>
      {scene.counters.filter((counter) => counter.seat === seat).map(counterChip)}
      {piles.map((pile) => (
        <PileRow key={pile.name} scene={scene} pile={pile} />
      ))}
    </>
  );
}

function counterChip({ words, value, isDie }: Counter): JSX.Element {
  return (
    <span class={isDie ? "counter die" : "counter"} key={words}>
      {words} <b key={value}>{value}</b>
    </span>
  );
}

/** Whether a pile's own cards serve for choosing among them. */
export function isInHand(scene: Scene, pile: Pile): boolean {
  const isMovers = pile.seat === null || pile.seat === scene.viewer;
  const choices = scene.offers.flatMap(({ choice }) => (choice?.pile === pile.name ? [choice] : []));
  const holds = ({ number }: { number: number }): boolean =>
    pile.cards.some((card) => card.number === number);
  return isMovers && choices.length > 0 && choices.every(holds);
}

function PileRow({ scene, pile }: { scene: Scene; pile: Pile }): JSX.Element {
  if (pile.cards.length === 0) {
    return (
      <span class="counter stack">
        {pile.size > 0 && <CardFace card={BACK} />}
        {pile.words} <b key={pile.size}>{pile.size}</b>
      </span>
    );
  }
  const canChoose = isInHand(scene, pile);
  const isHand = canChoose || (pile.seat !== null && pile.seat === scene.viewer && pile.size <= 20);
  const card = (card: Card, index: number): JSX.Element => {
    const pick = { number: card.number ?? -1, pile: pile.name };
    if (!canChoose) {
      return (
        <span key={index} class="slot" role="img" aria-label={card.spoken}>
          <CardFace card={card} />
        </span>
      );
    }
    const { squares, pick: held } = selection.value;
    const isFirst = pile.cards.findIndex((other) => other.number === card.number) === index;
    const advice = advised.value?.choice;
    const isPlayable = fitting(scene.offers, { squares, pick }).length > 0;
    return (
      <button
        type="button"
        key={index}
        class="slot"
        data-mark={settings.value.hidesTargets ? undefined : isPlayable ? "playable" : "idle"}
        aria-label={card.spoken}
        data-advised={(isFirst && advice?.pile === pile.name && advice.number === card.number) || undefined}
        aria-pressed={isFirst && held?.pile === pile.name && held.number === card.number}
        onClick={() => choose(pick)}
        onPointerDown={(event) => dragPick(event, pick)}
      >
        <CardFace card={card} />
      </button>
    );
  };
  return (
    <fieldset class={isHand ? "pile hand" : "pile"} data-stacked={pile.hasTop || undefined}>
      <legend>
        {pile.words}: {pile.amount}
        {pile.hasTop && `, ${t().topLast}`}
      </legend>
      {pile.cards.map(card)}
    </fieldset>
  );
}
