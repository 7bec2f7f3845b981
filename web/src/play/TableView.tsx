// The table: the other seats, the board, the viewer's own seat, and what can be done now.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Scene } from "../engine/types";
import { tab } from "../navigation";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { Board } from "./Board";
import { driveBots } from "./bots";
import { CardFace } from "./CardFace";
import { Choices } from "./Choices";
import { Palette } from "./Palette";
import { useRoomForBoard } from "./room";
import { Belongings, Seat } from "./Seats";
import { Cover, Status } from "./Status";
import { command, gameNumber, isSettingUp, pending } from "./table";

export const isTurnedByHand = signal(false);
const isZoomed = signal(false);

/** On a phone, more files than this make squares too small for a finger. */
const MANY_FILES = 11;

export function TableView({ scene }: { scene: Scene }): JSX.Element {
  useEffect(driveBots, []);
  const table = useRoomForBoard(`${gameNumber.value} ${isSettingUp.value} ${tab.value === "edit"}`);
  const people = scene.seats.flatMap((seat, index) => (seat.bot === null ? [index] : []));
  const onlyPerson = people.length === 1 ? people[0] : undefined;
  const near = onlyPerson ?? (scene.hasSecrets ? (scene.viewer ?? scene.coveredFor) : null) ?? 0;
  const isTurned = isTurnedByHand.value !== (scene.seats[onlyPerson ?? -1]?.sitsNorth === true);
  const seats = (isNear: boolean): JSX.Element[] =>
    scene.seats.flatMap((player, seat) =>
      (seat === near) === isNear ? [<Seat key={seat} scene={scene} seat={seat} player={player} />] : [],
    );
  const hasHands = scene.piles.some((pile) => pile.seat !== null && pile.name !== "collected");
  const crowd = scene.seats.length > 4 ? "many" : scene.seats.length > 2 ? "few" : undefined;
  const canThink = scene.offers.length > 0;
  return (
    <section
      class="table"
      ref={table}
      aria-label={t().table}
      aria-busy={pending.value > 0}
      data-hands={hasHands || undefined}
    >
      {scene.seats.length > 1 && (
        <ul class="seats far" data-seats={crowd}>
          {seats(false)}
        </ul>
      )}
      <div class="board-room">
        <div class={isZoomed.value && scene.field.width > MANY_FILES ? "zoomed" : undefined}>
          <Board key={gameNumber.value} scene={scene} isTurned={isTurned} />
        </div>
        {scene.coveredFor !== null && scene.at === scene.length && (
          <Cover scene={scene} seat={scene.coveredFor} />
        )}
      </div>
      <div class="shared">
        <Belongings scene={scene} seat={null} />
      </div>
      <ul class="seats near">{seats(true)}</ul>
      {isSettingUp.value ? (
        <Palette scene={scene} />
      ) : (
        <>
          <Choices scene={scene} />
          <div class="tools">
            <button type="button" disabled={scene.length === 0} onClick={() => command("undo")}>
              <Icon name="undo" /> {t().undo}
            </button>
            {scene.ahead > 0 && (
              <button type="button" onClick={() => command("redo")}>
                <Icon name="redo" /> {t().redo}
              </button>
            )}
            <button type="button" aria-disabled={!canThink} onClick={() => canThink && command("hint")}>
              <Icon name="hint" /> {t().hint}
            </button>
            {scene.seats.length > 1 && (
              <button type="button" aria-disabled={!canThink} onClick={() => canThink && command("threats")}>
                <Icon name="threat" /> {t().threats}
              </button>
            )}
            {scene.field.width > MANY_FILES && (
              <button
                type="button"
                aria-pressed={isZoomed.value}
                onClick={() => (isZoomed.value = !isZoomed.value)}
              >
                <Icon name="zoom" /> {t().zoom}
              </button>
            )}
          </div>
          <Status scene={scene} />
        </>
      )}
      {scene.kinds.length > 0 && (
        <ul class="key" aria-label={t().signs}>
          {scene.kinds.map((kind) => (
            <li key={kind.number}>
              <span class="slot">
                <CardFace card={kind} />
              </span>
              {kind.caption}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
