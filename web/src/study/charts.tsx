// Draws the figures that the engine has worked out.

import type { JSX } from "preact";
import type { Band, Figures, Interval } from "../engine/types";
import { seatClass } from "../play/CardFace";
import { sentence, t } from "../words";

const MOST_BARS = 40;

const stretch = (from: number, to: number): Record<string, string> => ({
  left: `${100 * from}%`,
  width: `${100 * (to - from)}%`,
});

/** Each side's score as a dot on its interval, over the band of fair scores. */
export function Scores({ scores, band }: { scores: Interval[]; band: Band }): JSX.Element {
  return (
    <div class="scores">
      {scores.map(({ seat, side, words, mean, low, high }) => (
        <div key={seat} class={seatClass(seat)}>
          <span>{side}</span>
          <span class="scale" aria-hidden="true">
            {band && <span class="band" style={stretch(...band)} />}
            <span class="whisker" style={stretch(low, high)} />
            <span class="dot" style={{ left: `${100 * mean}%` }} />
          </span>
          <span>{words}</span>
        </div>
      ))}
    </div>
  );
}

export function FigureTable({ figures, label }: { figures: Figures; label: string }): JSX.Element {
  const { header, rows, charts, band } = figures;
  return (
    <>
      {charts.map((scores, row) => (
        <div class="chart" key={row}>
          <b>{sentence(rows[row]?.[0] ?? "")}</b>
          <Scores scores={scores} band={band} />
        </div>
      ))}
      <div class="scrolls" role="group" aria-label={label} tabIndex={0}>
        <table class="figures">
          <thead>
            <tr>
              {header.map((title, column) => (
                <th key={column} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** `counts` has how many games took each number of moves. */
export function Lengths({ counts }: { counts: number[] }): JSX.Element {
  const shortest = counts.findIndex((count) => count > 0);
  const width = Math.ceil((counts.length - shortest) / MOST_BARS);
  const bars: number[] = [];
  counts.slice(shortest).forEach((count, index) => {
    const bar = Math.floor(index / width);
    bars[bar] = (bars[bar] ?? 0) + count;
  });
  const tallest = Math.max(...bars);
  return (
    <figure class="lengths">
      <div aria-hidden="true">
        {bars.map((count, index) => (
          <span key={index} style={{ height: `${(100 * count) / tallest}%` }} />
        ))}
      </div>
      <figcaption>
        <span>{shortest}</span> {t().lengthAxis} <span>{counts.length - 1}</span>
      </figcaption>
    </figure>
  );
}
