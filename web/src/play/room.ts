// Leaves the board only the height that the hands, piles and buttons do not need.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Their height changes with every move, or they may lie below the fold. */
const UNCOUNTED = ".board-room, .status:not(.palette), .key";

/** The board only ever shrinks, so that it does not pulse with each turn, until `occasion` changes. */
export function useRoomForBoard(occasion: string): RefObject<HTMLElement | null> {
  const table = useRef<HTMLElement>(null);
  const taken = useRef({ occasion, height: 0 });
  useLayoutEffect(() => {
    const parts = [...(table.current?.children ?? [])].filter((part) => !part.matches(UNCOUNTED));
    const height = parts.reduce((sum, part) => sum + part.clientHeight, 0);
    const earlier = taken.current.occasion === occasion ? taken.current.height : 0;
    taken.current = { occasion, height: Math.max(height, earlier) };
    table.current?.style.setProperty("--taken", `${taken.current.height}px`);
  });
  return table;
}
