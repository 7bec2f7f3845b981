// Whose turn it is, what has just happened, and what the engine has to say.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../engine/types";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { sentence, t } from "../words";
import { botsWait, isBotsTurn, letBotsGoOn } from "./bots";
import { Emblem } from "./Seats";
import { act, command, isPaused, lookAt, notice, referee, selection } from "./table";

function wanted(scene: Scene): string {
  const { squares, pick } = selection.value;
  const { offers } = scene;
  if (offers.length === 0) return "";
  if (offers.length === 1 && offers[0]?.text === "pass") return t().mustPass;
  // A sign on a small card says little, so the card in hand is named.
  const held = offers.find(({ choice }) => choice?.number === pick?.number)?.choice;
  if (pick) return held?.card?.caption ? `${sentence(held.words)}…` : "";
  const card = scene.field.cells.find((cell) => cell?.name === squares[0])?.card;
  if (squares.length > 0) return card?.caption ? `${sentence(card.caption)}…` : "";
  if (scene.isArranging) return t().arrange;
  if (scene.isSealing) return t().chooseInSecret;
  return scene.goesOn ? t().goesOn : "";
}

/** Only for a person's first move, and of the kind of move that is on offer. */
function guidance({ offers, record, turn, hasPairs }: Scene): string {
  if (offers.length === 0 || record.some(([seat]) => seat === turn)) return "";
  if (offers.some((offer) => offer.members)) return t().howTo.combine;
  if (hasPairs && offers.some((offer) => offer.path.length > 1)) return t().howTo.move;
  if (offers.some((offer) => offer.choice && offer.path.length > 0)) return t().howTo.lay;
  return offers.some((offer) => offer.path.length > 0) ? t().howTo.tap : "";
}

function headline(scene: Scene): string {
  const mover = scene.seats[scene.turn ?? -1];
  if (scene.at < scene.length) return t().lookingBack(scene.at, scene.length);
  if (!mover) return sentence(scene.conclusion ?? "");
  const isAlone = scene.seats.filter((seat) => seat.bot === null).length === 1;
  if (mover.bot !== null) return botsWait.value ? t().botWaits(mover.name) : t().thinks(mover.name);
  return [isAlone ? t().yourMove : t().toMove(mover.name), wanted(scene)].filter(Boolean).join(". ");
}

export function Status({ scene }: { scene: Scene }): JSX.Element {
  const mover = scene.seats[scene.turn ?? -1];
  const isPresent = scene.at === scene.length;
  const told = notice.value;
  const lines = [...(told?.lines ?? []), ...(scene.trouble ? [scene.trouble] : [])];
  const isOver = isPresent && scene.turn === null;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // An edit can end a game too, and must not take the page away from the editor.
    const isTyping = document.activeElement?.matches("textarea, [contenteditable]");
    if (isOver && !isTyping) box.current?.scrollIntoView({ block: "nearest" });
  }, [isOver]);
  const hasPeople = scene.seats.some((seat) => seat.bot === null);
  return (
    <div class="status" ref={box} data-over={isOver || undefined} data-telling={told !== null || undefined}>
      {told && (
        <button type="button" class="bare" aria-label={t().close} onClick={() => (notice.value = null)}>
          <Icon name="close" />
        </button>
      )}
      <div role="status">
        <p class="headline">
          {mover && isPresent && <Emblem seat={scene.turn ?? 0} letter={mover.letter} />}
          <span>
            <Prose text={headline(scene)} />
          </span>
        </p>
        {!told && <LastSteps scene={scene} />}
        {!told && !scene.isArranging && <p class="quiet guidance">{guidance(scene)}</p>}
      </div>
      <div role="alert" tabIndex={lines.length > 0 ? 0 : undefined}>
        {lines.length > 0 && (
          <p class={told?.isTrouble === false ? "notice" : "notice trouble"}>
            <Prose text={lines.map(sentence).join("\n")} />
          </p>
        )}
      </div>
      <div class="buttons">
        {isOver && (
          <button type="button" class="primary" onClick={() => command("new")}>
            {t().rematch}
          </button>
        )}
        {!isPresent && (
          <>
            <button type="button" class="primary" onClick={() => lookAt(scene.length)}>
              {t().backToGame}
            </button>
            <button type="button" onClick={() => command("undo", String(scene.length - scene.at))}>
              {t().playFromHere}
            </button>
          </>
        )}
        {isPresent && isBotsTurn.value && botsWait.value && (
          <button type="button" class="primary" onClick={letBotsGoOn}>
            {t().letBotMove}
          </button>
        )}
        {isPresent && isBotsTurn.value && !botsWait.value && !hasPeople && (
          <button type="button" onClick={() => (isPaused.value = true)}>
            {t().pause}
          </button>
        )}
        <StopButton />
      </div>
    </div>
  );
}

export function StopButton(): JSX.Element | null {
  return referee.isSlow.value ? (
    <button type="button" onClick={() => referee.stop()}>
      {t().stopSlow}
    </button>
  ) : null;
}

function LastSteps({ scene }: { scene: Scene }): JSX.Element {
  const told = scene.news.slice(-3).map(({ number, seat, text, events, milestones }) => (
    <li key={number}>
      <Emblem seat={seat} letter={scene.seats[seat]?.letter ?? ""} />
      <span>
        <span class="unseen">{scene.seats[seat]?.name}: </span>
        {milestones.map((milestone, index) => (
          <b key={index}>
            <Prose text={sentence(milestone)} />
          </b>
        ))}
        <span class="abridged">
          <Prose text={sentence(events.filter((event) => !milestones.includes(event)).join("; ") || text)} />
        </span>
      </span>
    </li>
  ));
  return <ul class="last-steps">{told}</ul>;
}

/** Nothing secret is behind it: until it is lifted, the engine tells only what everyone sees. */
export function Cover({ scene, seat }: { scene: Scene; seat: number }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const player = scene.seats[seat];
  useEffect(() => button.current?.focus({ preventScroll: true }), [seat]);
  return (
    <div class="cover">
      <div>
        <Emblem seat={seat} letter={player?.letter ?? ""} />
        <p>{t().passScreen(player?.name ?? "")}</p>
        <button type="button" class="primary" ref={button} onClick={() => act({ do: "uncover" })}>
          {t().uncover}
        </button>
      </div>
    </div>
  );
}
