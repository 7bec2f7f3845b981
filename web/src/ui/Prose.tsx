import type { JSX } from "preact";

/** Code between backticks, or a place in a script between brackets. */
const SET_APART = /(`[^`\n]+`|\([^()\n]*\.game:\d+\))/;

/** The engine's words. Nothing in them ever becomes markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  const setApart = (part: string, key: number): JSX.Element =>
    part.startsWith("`") ? <code key={key}>{part.slice(1, -1)}</code> : <small key={key}>{part}</small>;
  return <>{text.split(SET_APART).map((part, index) => (index % 2 === 1 ? setApart(part, index) : part))}</>;
}
