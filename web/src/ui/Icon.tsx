import type { JSX } from "preact";

const STROKES = {
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5M21 10H10a5 5 0 0 0 0 10h3",
  hint: "M9 18h6M10 21h4M9 15a6 6 0 1 1 6 0z",
  threat: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  zoom: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM15 15l6 6M7 10h6M10 7v6",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  moon: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  pencil: "M4 20l1-4L16 5l3 3L8 19z",
  plus: "M12 5v14M5 12h14",
};

export function Icon({ name }: { name: keyof typeof STROKES }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
