// The board, as a grid of labelled buttons.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell, Scene } from "../engine/types";
import { settings } from "../store/settings";
import { t } from "../words";
import { animate, follows, ghostsOf } from "./animate";
import { CardFace, seatClass } from "./CardFace";
import { dragCell, tapCell } from "./gestures";
import { Overlay } from "./Overlay";
import { neighbour, rowsOf } from "./rows";
import { NOTHING, nextSquares } from "./selection";
import { isSettingUp, selection } from "./table";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** So many marks at full strength would hide the position. */
const MANY_TARGETS = 30;

export function Board({ scene, isTurned }: { scene: Scene; isTurned: boolean }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const before = useRef<Scene | null>(null);
  const [focused, setFocused] = useState("");
  const ghosts = useMemo(
    () => (follows(scene, before.current) ? ghostsOf(scene, before.current) : null),
    [scene],
  );
  useLayoutEffect(() => {
    if (board.current && follows(scene, before.current)) animate(board.current, scene, before.current);
    before.current = scene;
  }, [scene]);

  const { field } = scene;
  const rows = rowsOf(scene, isTurned);
  const chosen = selection.value;
  const offers = isSettingUp.value ? [] : scene.offers;
  const next = settings.value.hidesTargets ? new Set<string>() : nextSquares(offers, chosen);
  const isFirstTap = chosen.squares.length === 0 && chosen.pick === null;
  const draggable = nextSquares(offers, NOTHING);
  const touched = new Set(scene.news.at(-1)?.touched);
  const cells = rows.flat();
  const entry =
    cells.find((cell) => cell?.name === focused) ?? cells.find((cell) => cell && draggable.has(cell.name));
  const tabStop = entry ?? cells.find(Boolean);
  const letter = (cell: Cell): string | undefined => scene.seats[cell.card?.owner ?? -1]?.letter;

  const onKeyDown = (event: KeyboardEvent, cell: Cell): void => {
    const way = ARROWS[event.key];
    if (event.key === "Escape") selection.value = NOTHING;
    if (!way) return;
    event.preventDefault();
    const square = neighbour(rows, cell.name, way)?.name;
    board.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  };

  const square = (cell: Cell): JSX.Element => {
    const mark = !next.has(cell.name) ? undefined : isFirstTap && cell.card ? "movable" : "target";
    const ghost = ghosts?.get(cell.name);
    return (
      <button
        type="button"
        class={`square ${cell.isDark ? "dark" : "light"}`}
        data-square={cell.name}
        data-mark={mark}
        data-taken={cell.card !== null || undefined}
        data-touched={touched.has(cell.name) || undefined}
        data-draggable={
          (cell.card && (isSettingUp.value || (scene.hasPairs && draggable.has(cell.name)))) || undefined
        }
        aria-label={mark ? `${cell.spoken}, ${t()[mark]}` : cell.spoken}
        aria-pressed={chosen.squares.includes(cell.name) || undefined}
        tabIndex={cell === tabStop ? 0 : -1}
        onClick={() => tapCell(cell)}
        onPointerDown={(event) => dragCell(event, cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        onFocus={() => setFocused(cell.name)}
      >
        {ghost?.card && (
          <CardFace
            key={scene.at}
            card={ghost.card}
            letter={letter(ghost)}
            isPlain={field.areAlike}
            isGhost
          />
        )}
        {cell.card && (
          <CardFace
            key="card"
            card={cell.card}
            letter={letter(cell)}
            isPlain={field.areAlike}
            isKnownToAll={cell.isKnownToAll}
          />
        )}
        {cell.markers.length > 0 && (
          <span class="markers">
            {cell.markers.map((seat, index) => (
              <span key={index} class={seatClass(seat)} data-text={scene.seats[seat ?? -1]?.letter} />
            ))}
          </span>
        )}
      </button>
    );
  };

  const inOrder = <T,>(labels: T[], isReversed: boolean): JSX.Element[] =>
    (isReversed ? [...labels].reverse() : labels).map((label) => <span key={label} data-text={label} />);
  return (
    <div class="frame" style={{ "--files": field.width, "--ranks": field.ranks.length }}>
      <div class="ranks" aria-hidden="true">
        {inOrder(field.ranks, !isTurned)}
      </div>
      <div class="field" ref={board}>
        <table
          data-crowded={next.size > MANY_TARGETS || undefined}
          class="board"
          role="grid"
          aria-label={t().board}
        >
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column} class={cell ? undefined : "hole"}>
                    {cell ? square(cell) : <span class="unseen">{t().hole}</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Overlay scene={scene} rows={rows} />
      </div>
      <div class="files" aria-hidden="true">
        {inOrder(field.files, isTurned)}
      </div>
    </div>
  );
}
