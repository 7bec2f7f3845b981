// A small picture of a game.

import type { JSX } from "preact";
import type { Card, Preview } from "../engine/types";
import { isRedSuit, seatClass } from "../play/CardFace";

const SIDE = 20;

function miniature(card: Card, isPlain: boolean, transform: string): JSX.Element {
  const length = [...(card.sign ?? "")].length;
  return (
    <g
      key={transform}
      class={`${seatClass(card.owner)} ${isRedSuit(card) ? "red-suit" : ""}`}
      transform={transform}
    >
      {isPlain ? (
        <circle class="disc" r={7.5} />
      ) : (
        <rect class="paper" x={-8.5} y={-8.5} width={17} height={17} rx={2.5} />
      )}
      {card.sign === null && <path class="disc" d="M0-6 6 0 0 6-6 0z" />}
      {card.sign !== null && !isPlain && (
        <text dy="0.35em" font-size={length > 2 ? 7 : 10.5}>
          {card.sign}
        </text>
      )}
    </g>
  );
}

export function Thumbnail({ preview }: { preview: Preview | undefined }): JSX.Element {
  if (!preview) return <span class="thumbnail" />;
  const { field, hand } = preview;
  const height = field.ranks.length;
  const fan = height <= 3 && field.width <= 8 ? hand : [];
  const [width, tall] = [Math.max(field.width, fan.length > 0 ? 5 : 3), height + (fan.length > 0 ? 2 : 0)];
  const corner = (index: number): [number, number] => [
    ((index % field.width) + (width - field.width) / 2) * SIDE,
    (height - 1 - Math.floor(index / field.width)) * SIDE,
  ];
  const squares = (isDark: boolean): string =>
    field.cells
      .map((cell, index) => (cell?.isDark === isDark ? `M${corner(index)}h20v20h-20z` : ""))
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width * SIDE} ${tall * SIDE}`} aria-hidden="true">
      <path class="light" d={squares(false)} />
      <path class="dark" d={squares(true)} />
      {field.cells.map((cell, index) => {
        const centre = corner(index).map((part) => part + SIDE / 2);
        return cell?.card && miniature(cell.card, field.areAlike, `translate(${centre})`);
      })}
      {fan.map((card, index) => {
        const angle = (index - (fan.length - 1) / 2) * 10;
        const pivot = [(width * SIDE) / 2, (height + 6) * SIDE];
        return miniature(card, false, `translate(${pivot}) rotate(${angle}) translate(0 ${-5.1 * SIDE})`);
      })}
    </svg>
  );
}
