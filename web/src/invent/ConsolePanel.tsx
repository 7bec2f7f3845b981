// The prompt of the command line, on the game that is on the table.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { keptId } from "../play/keeping";
import { act, referee, transcript } from "../play/table";
import { isWorthKeeping, latestFirst } from "../store/games";
import { t } from "../words";

const MOST_OFFERED = 12;
const RECALLS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export function ConsolePanel({ scene }: { scene: Scene }): JSX.Element {
  // What one person has typed, or is offered, is not for the next.
  return <Console key={scene.hasSecrets ? scene.viewer : "open"} scene={scene} />;
}

function Console({ scene }: { scene: Scene }): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const [line, setLine] = useState("");
  const [typed, setTyped] = useState<string[]>([]);
  const [recalled, setRecalled] = useState(-1);
  const offered =
    useAnswer(async () => line !== "" && referee.ask("complete", { line }), [line]).value || null;
  useEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [transcript.value]);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!line.trim()) return;
    const others = latestFirst.peek().filter(([id, game]) => id !== keptId.peek() && isWorthKeeping(game));
    transcript.value = [
      ...transcript.value,
      { kind: "position", text: `> ${line}`, lines: [], paths: [], advice: null },
    ];
    void act({ do: "type", line, kept: others.map(([, game]) => game.save) });
    setTyped([line, ...typed]);
    setRecalled(-1);
    setLine("");
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isOpen = line.split("{").length > line.split("}").length;
    if (event.key === "Enter" && !event.shiftKey && !isOpen) submit(event);
    const step = line.includes("\n") ? undefined : RECALLS[event.key];
    if (!step || recalled + step < -1 || recalled + step >= typed.length) return;
    event.preventDefault();
    setRecalled(recalled + step);
    setLine(typed[recalled + step] ?? "");
  };
  const finish = (text: string): void => {
    setLine(`${offered?.head}${text} `);
    input.current?.focus();
  };
  return (
    <form class="console" onSubmit={submit}>
      <pre class="listing" role="log" aria-label={t().tabs.console} tabIndex={0} ref={log}>
        {transcript.value.length === 0 && <span class="quiet">{t().consoleHelp}</span>}
        {transcript.value.map(({ kind, text }, index) => (
          <span key={index} class={kind}>{`${text}\n`}</span>
        ))}
      </pre>
      <div class="fields">
        <textarea
          ref={input}
          rows={line.split("\n").length}
          aria-label={t().command}
          placeholder={t().command}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          disabled={scene.coveredFor !== null}
          value={line}
          onInput={(event) => setLine(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="primary">
          {t().run}
        </button>
      </div>
      <div class="buttons">
        {offered?.texts.slice(0, MOST_OFFERED).map((text) => (
          <button type="button" class="chip" key={text} onClick={() => finish(text)}>
            {text}
          </button>
        ))}
      </div>
    </form>
  );
}
