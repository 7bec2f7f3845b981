// What is drawn over the board: the last combinations with their readings, and the moves of a hint or a threat.

import type { JSX } from "preact";
import type { Combination, Scene } from "../engine/types";
import { placeOf, type Rows } from "./rows";
import { notice } from "./table";

const MOST_ARROWS = 8;

export function Overlay({ scene, rows }: { scene: Scene; rows: Rows }): JSX.Element {
  const centre = (square: string): [number, number] => {
    const [row, column] = placeOf(rows, square);
    return [column + 0.5, row + 0.5];
  };
  const points = (squares: string[]): string => squares.map(centre).join(" ");
  const combination = ({ squares, values, isOrdered }: Combination): JSX.Element => (
    <g class="combination" key={`${scene.at} ${squares} ${values}`}>
      {isOrdered && <polyline points={points(squares)} pathLength={1} />}
      {squares.map(centre).map(([x, y], place) => (
        <g key={place}>
          <rect x={x - 0.47} y={y - 0.47} width={0.94} height={0.94} rx={0.14} />
          {values[place] !== undefined && (
            <g class="reading" transform={`translate(${x + 0.3} ${y - 0.3}) scale(0.01)`}>
              <circle r={19} />
              <text dy={9}>{values[place]}</text>
            </g>
          )}
        </g>
      ))}
    </g>
  );
  const pointer = (path: string[], index: number): JSX.Element | null => {
    const [x, y] = centre(path[0] ?? "");
    if (path.length === 0) return null;
    return path.length > 1 ? (
      <polyline key={index} class="arrow" points={points(path)} marker-end="url(#arrowhead)" />
    ) : (
      <circle key={index} class="arrow" cx={x} cy={y} r={0.42} />
    );
  };
  return (
    <svg class="overlay" viewBox={`0 0 ${scene.field.width} ${rows.length}`} aria-hidden="true">
      <marker
        id="arrowhead"
        viewBox="0 0 4 4"
        refX={2.6}
        refY={2}
        markerWidth={3}
        markerHeight={3}
        orient="auto"
      >
        <path d="M0 0 4 2 0 4z" />
      </marker>
      {scene.news.at(-1)?.combinations.map(combination)}
      {notice.value?.paths.slice(0, MOST_ARROWS).map(pointer)}
    </svg>
  );
}
