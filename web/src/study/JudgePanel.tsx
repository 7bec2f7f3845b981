// `judge` and `tune`. They go on while other tabs are looked at.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Engine, messageOf } from "../engine/client";
import type { Findings, Progress, Proposal, Rules, Sheet } from "../engine/types";
import { open } from "../navigation";
import { rules } from "../play/table";
import { Listing, Trouble } from "../ui/controls";
import { Prose } from "../ui/Prose";
import { language, sentence, t } from "../words";
import { FigureTable, Lengths, Scores } from "./charts";

interface Study {
  rules: Rules;
  isRunning: boolean;
  latest?: Progress;
  /** The last figures of each stage that had any. */
  stages: ReadonlyMap<string, Progress>;
  /** In each language. */
  found?: Record<string, Findings>;
  trouble?: string;
}

/** A search for repairs gets so many times the seconds of `judge`, as on the command line. */
const TUNING_TAKES = 4;
const MOST_SECONDS = 14_400;

const analyst = new Engine();
const study = signal<Study | null>(null);
const seconds = signal("30");
const kept = signal("");

const timeAllowed = (): number => Math.min(Math.max(Math.round(Number(seconds.value)), 1), MOST_SECONDS);

function update(change: Partial<Study>): void {
  const now = study.peek();
  if (now) study.value = { ...now, ...change };
}

function watch(latest: Progress): void {
  const stages = new Map(study.peek()?.stages);
  if (latest.scores.length > 0) stages.set(latest.stage, latest);
  update({ latest, stages });
}

async function begin(kind: "judge" | "tune"): Promise<void> {
  const subject = rules.peek();
  if (!subject || study.peek()?.isRunning) return;
  study.value = { rules: subject, isRunning: true, stages: new Map() };
  const time = timeAllowed();
  const keep = kept
    .peek()
    .split(/[\s,]+/)
    .filter(Boolean);
  try {
    const found = await (kind === "judge"
      ? analyst.ask("judge", { rules: subject, seconds: time }, { watch })
      : analyst.ask("tune", { rules: subject, seconds: time * TUNING_TAKES, keep }, { watch }));
    update({ found });
  } catch (error) {
    update({ trouble: messageOf(error) });
  }
  update({ isRunning: false });
}

// Figures for other rules would mislead.
rules.subscribe((now) => {
  const old = study.peek();
  if (!old || old.rules === now) return;
  study.value = null;
  if (old.isRunning) analyst.stop();
});

export function JudgePanel(): JSX.Element {
  const now = study.value;
  const isRunning = now?.isRunning === true;
  const found = now?.found?.[language.value];
  const time = timeAllowed();
  return (
    <>
      <p>{t().judgeHelp}</p>
      <div class="fields">
        <label>
          {t().seconds}
          <input
            type="number"
            min={1}
            max={MOST_SECONDS}
            value={seconds.value}
            onInput={(event) => (seconds.value = event.currentTarget.value)}
          />
        </label>
        <label>
          {t().keep}
          <input
            aria-describedby="keep-help"
            value={kept.value}
            onInput={(event) => (kept.value = event.currentTarget.value)}
          />
        </label>
      </div>
      <p class="quiet" id="keep-help">
        <Prose text={t().keepHelp} />
      </p>
      <div class="buttons">
        <button type="button" class="primary" aria-disabled={isRunning} onClick={() => begin("judge")}>
          {t().judge(time)}
        </button>
        <button type="button" aria-disabled={isRunning} onClick={() => begin("tune")}>
          {t().tune(time * TUNING_TAKES)}
        </button>
        {isRunning && (
          <button type="button" onClick={() => analyst.stop(t().stoppedStudy)}>
            {t().stop}
          </button>
        )}
      </div>
      <Trouble text={now?.trouble} />
      <div role="status">
        {found && (
          <p class="verdict">
            <Prose text={sentence(found.sheet.verdict)} />
          </p>
        )}
      </div>
      {now && !found && <Live study={now} />}
      {found?.repairs?.map(repairCard)}
      {found && <Report sheet={found.sheet} />}
    </>
  );
}

function Live({ study: { latest, stages, isRunning } }: { study: Study }): JSX.Element {
  return (
    <div class="live">
      {isRunning && <progress aria-label={t().working} value={latest?.spent ?? 0} />}
      <p class="quiet">{latest && `${latest.games} · ${latest.stage}`}</p>
      {[...stages].map(([stage, { scores, band }]) => (
        <div class="chart" key={stage}>
          <b>{sentence(stage)}</b>
          <Scores scores={scores} band={band} />
        </div>
      ))}
      {stages.size > 0 && <p class="quiet">{t().chartKey}</p>}
    </div>
  );
}

function paragraphs(lines: string[], look?: string): JSX.Element[] {
  return lines.map((line, index) => (
    <p key={index} class={look}>
      <Prose text={sentence(line)} />
    </p>
  ));
}

function repairCard({ heading, script, prose, recipe }: Proposal): JSX.Element {
  const apply = async (): Promise<void> =>
    update({ trouble: (await open({ do: "repair", recipe }, "edit")) ?? undefined });
  return (
    <section class="repair" key={heading}>
      <h2>{sentence(heading)}</h2>
      <Listing label={heading}>{script.join("\n")}</Listing>
      {prose.map(([label, texts]) => (
        <div key={label}>
          <b>{sentence(label)}</b>
          {paragraphs(texts)}
        </div>
      ))}
      <button type="button" class="primary" onClick={apply}>
        {t().applyRepair}
      </button>
    </section>
  );
}

function Report({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <div class="report">
      {sheet.parts.map(({ heading, lines, table, lengths, notes }) => (
        <section key={heading}>
          <h2>{sentence(heading)}</h2>
          {paragraphs(lines)}
          {table && <FigureTable figures={table} label={heading} />}
          {lengths.length > 0 && <Lengths counts={lengths} />}
          {paragraphs(table?.band ? [t().chartKey, ...notes] : notes, "quiet")}
        </section>
      ))}
      {paragraphs([sheet.setting], "quiet")}
    </div>
  );
}
