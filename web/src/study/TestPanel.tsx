// Scenarios: record one, run them all, see what has changed, accept it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Engine, Lost, messageOf } from "../engine/client";
import type { Hunk, Scene, Tested, Written } from "../engine/types";
import { edited, tab } from "../navigation";
import { act, command, isOwn } from "../play/table";
import { DeleteButton, DownloadButton } from "../share/FileList";
import { OpenFiles } from "../share/OpenFiles";
import { endingOf, files, freeName, namesEndingIn, stemOf, writeFile } from "../store/files";
import { Listing, Trouble } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { t } from "../words";

const runner = new Engine();
const results = signal<ReadonlyMap<string, Tested>>(new Map());
const isRunning = signal(false);
const refusal = signal<string | null>(null);

// Once a script or a scenario has changed, nothing is known to pass.
let sources: unknown[] = [];
files.subscribe((all) => {
  const now = [...all].flatMap(([name, file]) => (endingOf(name) === "snap" ? [] : [file]));
  if (sources.some((file) => !now.includes(file as never))) results.value = new Map();
  sources = now;
});

function note(scenario: string, tested: Tested): void {
  results.value = new Map(results.peek()).set(scenario, tested);
}

async function run(scenarios: string[]): Promise<void> {
  isRunning.value = true;
  for (const scenario of scenarios) {
    try {
      note(scenario, await runner.ask("test", { scenario }));
    } catch (error) {
      note(scenario, { result: "failed", text: messageOf(error) });
      if (error instanceof Lost && !isRunning.peek()) break;
    }
  }
  isRunning.value = false;
}

function stop(): void {
  isRunning.value = false;
  runner.stop();
}

function accept(scenario: string, { name, text }: Written): void {
  writeFile(name, { text });
  note(scenario, { result: "passed" });
}

async function record({ recipe }: Scene): Promise<void> {
  // A scenario names its script, so that must be among the user's files.
  const isGuest = !isOwn.peek() && endingOf(recipe.script) !== "";
  const script = (isGuest && (await act({ do: "remix" }))?.scene?.recipe.script) || recipe.script;
  const name = freeName(stemOf(script), "play");
  const outcome = await command("record", `"${name}"`, { isQuiet: true });
  refusal.value = outcome?.hasFailed ? (outcome.said.at(-1)?.lines.join(" ") ?? null) : null;
  if (!outcome || outcome.hasFailed) return;
  await run([name]);
  const tested = results.peek().get(name);
  if (tested && "snapshot" in tested) accept(name, tested.snapshot);
}

export function TestPanel({ scene }: { scene: Scene }): JSX.Element {
  const scenarios = namesEndingIn("play");
  const passed = scenarios.filter((name) => results.value.get(name)?.result === "passed").length;
  const isDone =
    !isRunning.value && scenarios.length > 0 && scenarios.every((name) => results.value.has(name));
  return (
    <>
      <p>{t().testHelp}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => isRunning.value || record(scene)}>
          {t().record}
        </button>
        <button
          type="button"
          disabled={scenarios.length === 0}
          onClick={() => (isRunning.value ? stop() : run(scenarios))}
        >
          {isRunning.value ? t().stop : t().runAll}
        </button>
        <OpenFiles />
      </div>
      <Trouble text={refusal.value} />
      <p role="status">{isDone && t().passedOf(passed, scenarios.length)}</p>
      <ul class="scenarios">
        {scenarios.map((name) => (
          <Scenario key={name} name={name} tested={results.value.get(name)} />
        ))}
      </ul>
    </>
  );
}

function Scenario({ name, tested }: { name: string; tested: Tested | undefined }): JSX.Element {
  const snapshot = `${stemOf(name)}.snap`;
  const open = (): void => {
    edited.value = name;
    tab.value = "edit";
  };
  return (
    <li data-result={tested?.result}>
      <div class="heading-row">
        <b>{name}</b>
        <span class="badge">{t().results[tested?.result ?? "untried"]}</span>
        <button type="button" class="bare" aria-label={`${t().edit}: ${name}`} onClick={open}>
          <Icon name="pencil" />
        </button>
        <DownloadButton names={[name, snapshot]} />
        <DeleteButton names={[name, snapshot]} />
      </div>
      {tested?.result === "failed" && <Listing label={name}>{tested.text}</Listing>}
      {tested?.result === "new" && <Listing label={snapshot}>{tested.snapshot.text}</Listing>}
      {tested?.result === "differs" && (
        <>
          <p class="quiet">{t().diffKey}</p>
          <Listing label={snapshot}>{tested.hunks.map(hunk)}</Listing>
        </>
      )}
      {tested && "snapshot" in tested && (
        <button type="button" class="primary" onClick={() => accept(name, tested.snapshot)}>
          {t().accept}
        </button>
      )}
    </li>
  );
}

function hunk({ command, lines }: Hunk, key: number): JSX.Element {
  return (
    <span key={key}>
      <b>{`@ ${command ?? ""}\n`}</b>
      {lines.map(([sign, text], index) => {
        const Line = sign === "-" ? "del" : sign === "+" ? "ins" : "span";
        return <Line key={index}>{`${sign} ${text}\n`}</Line>;
      })}
    </span>
  );
}
