// The script beside the live board, with its faults and its prose.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aide, rulesOf } from "../engine/client";
import type { Entry, Fault, Position, Rules } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { edit, edited, unplayable } from "../navigation";
import { act, isOwn, lights, rules } from "../play/table";
import { newFile } from "../share/FileList";
import { endingOf, files, namesEndingIn, writeFile } from "../store/files";
import { Select, Trouble } from "../ui/controls";
import { Prose } from "../ui/Prose";
import { sentence, t } from "../words";
import { isIn } from "./assistance";
import { Editor } from "./Editor";
import { RulesText } from "./RulesText";

const NO_ENTRIES: Entry[] = [];
const NO_FAULTS: Fault[] = [];
const PAUSE = 200;

/** A value as it was when it last stood still. */
function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function EditPanel(): JSX.Element {
  const played = rules.value;
  const ownScript = unplayable.value ?? (isOwn.value ? played?.recipe.script : undefined);
  const asked = edited.value !== null && files.value.has(edited.value) ? edited.value : ownScript;
  const foreign = useAnswer(
    async () => played && !ownScript && aide.ask("script", { rules: played }),
    [played, ownScript],
  );
  const borrowed = foreign.value || null;
  const file = asked ?? borrowed?.name ?? "";
  const text = (asked ? files.value.get(asked)?.text : borrowed?.text) ?? "";

  const script = asked && endingOf(asked) === "game" ? asked : ownScript;
  const subject: Rules | null = script ? rulesOf(script) : played;
  const settled = useSettled(files.value);
  const checked = useAnswer(
    async () => subject && aide.ask("check", { rules: subject }),
    [script, settled, script ?? played],
  );
  const vocabulary = useAnswer(() => aide.ask("vocabulary", {}), []).value ?? NO_ENTRIES;
  const faults = checked.value?.faults ?? NO_FAULTS;
  const [wanted, setWanted] = useState<Position | null>(null);
  const [word, setWord] = useState("");

  const choices = namesEndingIn("game", "rhai", "play").map((name): [string, string] => [name, name]);
  const isAnotherGame = asked && script === asked && asked !== ownScript;
  const isBroken = faults.some((fault) => fault.isError);
  return (
    <div class="edit">
      <div class="source">
        <div class="fields">
          <Select
            label={t().file}
            value={asked ?? ""}
            options={borrowed ? [["", borrowed.name], ...choices] : choices}
            onChange={(name) => (edited.value = name || null)}
          />
          {asked ? (
            <button type="button" onClick={async () => (edited.value = (await newFile()) ?? edited.value)}>
              {t().newFile}
            </button>
          ) : (
            <button type="button" class="primary" onClick={() => act({ do: "remix" })}>
              {t().remixToEdit}
            </button>
          )}
          {isAnotherGame && (
            <button type="button" onClick={() => edit(asked)}>
              {t().play}
            </button>
          )}
        </div>
        {file && (
          <Editor
            file={file}
            text={text}
            onEdit={asked ? (edits) => writeFile(asked, { text: edits }) : null}
            onWord={setWord}
            vocabulary={vocabulary}
            names={checked.value?.names ?? NO_ENTRIES}
            faults={faults}
            lights={lights.value}
            wanted={wanted}
          />
        )}
        <p class={isBroken ? "verdict-line broken" : "verdict-line"} role="status">
          {!asked
            ? t().readOnly
            : isBroken
              ? t()[played ? "broken" : "neverWorked"]
              : checked.value && !isAnotherGame
                ? t().inEffect
                : ""}
        </p>
        <Trouble text={checked.error ?? foreign.error} />
        <ul class="faults">{faults.map((fault, index) => faultRow(fault, index, file, setWanted))}</ul>
        {lights.value.flatMap(({ rule, code }) =>
          isIn(rule, file)
            ? []
            : [
                <p class="lit" key={code}>
                  <small>{`${rule.file}:${rule.start.line}`}</small> <code>{code}</code>
                </p>,
              ],
        )}
        <WordHelp word={useSettled(word)} />
      </div>
      {played && (
        <section class="told" aria-label={t().inWords} tabIndex={0}>
          <h2>{t().inWords}</h2>
          <RulesText rules={played} isGenerated />
        </section>
      )}
    </div>
  );
}

function faultRow(fault: Fault, key: number, file: string, goTo: (place: Position) => void): JSX.Element {
  const place = fault.places.find((span) => isIn(span, file));
  const elsewhere = fault.places[0];
  const where = place ? t().line(place.start.line) : elsewhere && `${elsewhere.file}:${elsewhere.start.line}`;
  return (
    <li key={key}>
      <button
        type="button"
        class={fault.isError ? "error" : "warning"}
        onClick={() => place && goTo({ ...place.start })}
      >
        <b>{[fault.isError ? t().error : t().warning, where].filter(Boolean).join(", ")}:</b>{" "}
        <Prose text={fault.text} />
      </button>
    </li>
  );
}

function WordHelp({ word }: { word: string }): JSX.Element {
  const helps = useAnswer(async () => (word ? aide.ask("explain", { word }) : []), [word]).value ?? [];
  return (
    <div class="word-help">
      {helps.slice(0, 2).map(({ code, text }, index) => (
        <p key={index}>
          {code && <code>{code}</code>} <Prose text={code ? sentence(text) : text} />
        </p>
      ))}
    </div>
  );
}
