import type { JSX } from "preact";

/** The engine's words, in which code stands between backticks. They never become markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`\n]+)`/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}
