// The game on the table: sends actions to its worker, and holds what came of them.

import { batch, computed, signal } from "@preact/signals";
import { Engine, Lost, messageOf } from "../engine/client";
import type { Action, Light, Outcome, Rules, Said, Scene } from "../engine/types";
import { download } from "../share/download";
import { endingOf, writeFile } from "../store/files";
import { t } from "../words";
import { keep, lastSave, type Place } from "./keeping";
import { NOTHING, type Selection } from "./selection";

export interface Notice {
  isTrouble: boolean;
  lines: string[];
  /** Moves to point out on the board. */
  paths: string[][];
  /** The move that is advised. */
  advice?: string | undefined;
}

export const referee = new Engine();

export const scene = signal<Scene | null>(null);
/** An earlier position, while the user looks back. */
export const past = signal<Scene | null>(null);
export const shown = computed(() => past.value ?? scene.value);
/** The rules in play, whatever has become of their files. */
export const rules = signal<Rules | null>(null);
/** Whether they are a user's script, whose edits take effect. */
export const isOwn = signal(false);
export const notice = signal<Notice | null>(null);
export const advised = computed(() => scene.value?.offers.find(({ text }) => text === notice.value?.advice));
export const lights = signal<Light[]>([]);
export const selection = signal<Selection>(NOTHING);
export const transcript = signal<Said[]>([]);
export const isPaused = signal(false);
export const isSettingUp = signal(false);
export const pending = signal(0);
/** Grows whenever another game takes the table. */
export const gameNumber = signal(0);

const EARLIER_ANSWERS_KEPT = 300;
let last: Promise<unknown> = Promise.resolve();
let isAtConsole = false;

/** Runs after all that was asked before. If the worker is lost, the game comes back from its last save. */
export function inTurn<T>(work: () => Promise<T>): Promise<T | null> {
  pending.value++;
  const done = last.then(work).catch(async (error: unknown) => {
    if (error instanceof Lost) await recover();
    complain(messageOf(error));
    return null;
  });
  last = done.finally(() => pending.value--);
  return done;
}

async function recover(): Promise<void> {
  isPaused.value = true;
  const save = lastSave();
  if (!scene.peek() || !save) return;
  const opened = await referee.ask("act", { action: { do: "open", name: "", save } }).catch(() => null);
  scene.value = opened?.scene ?? null;
}

export function complain(...lines: string[]): void {
  notice.value = { isTrouble: true, lines, paths: [] };
}

interface Manner {
  /** It is told only if it costs moves. */
  isQuiet?: boolean;
  /** Where the game was kept, if it is one that is resumed. */
  place?: Place;
}

export function act(action: Action, manner: Manner = {}): Promise<Outcome | null> {
  return inTurn(async () => {
    const outcome = await referee.ask("act", { action });
    batch(() => absorb(action, outcome, manner));
    return outcome;
  });
}

export function command(name: string, argument = "", manner: Manner = {}): Promise<Outcome | null> {
  return act({ do: "command", name, argument }, manner);
}

export async function lookAt(at: number): Promise<void> {
  await inTurn(async () => {
    const earlier = await referee.ask("scene", { at });
    batch(() => {
      past.value = earlier.at < earlier.length ? earlier : null;
      selection.value = NOTHING;
      notice.value = null;
      lights.value = lightsOf(earlier);
    });
  });
}

/** Has the engine tell the game anew, as when the language has changed. */
export async function retell(): Promise<void> {
  if (!scene.peek()) return;
  await inTurn(async () => {
    scene.value = await referee.ask("scene", { at: null });
    past.value = null;
    notice.value = null;
  });
}

export async function explainTry({ squares, pick }: Selection): Promise<void> {
  await inTurn(async () => {
    const why = await referee.ask("attempt", { squares, number: pick?.number ?? null });
    lights.value = why.lights;
    if (why.lines.length > 0) complain(...why.lines);
    else notice.value = { isTrouble: false, lines: [t().nothingThere], paths: [] };
  });
}

function lightsOf(told: Scene): Light[] {
  const own = told.news.filter((news) => news.seat === told.viewer).at(-1);
  const light = (own ?? told.news.at(-1))?.light;
  return light ? [light] : [];
}

function absorb(action: Action, outcome: Outcome, { isQuiet, place }: Manner): void {
  for (const { name, text } of outcome.written) {
    if (endingOf(name) === "svg") download(name, text);
    else writeFile(name, { text });
  }
  const before = scene.peek();
  const after = outcome.scene;
  const hasCostMoves = after !== null && before !== null && after.length < before.length;
  const hasMovesBack = isQuiet && after !== null && before !== null && after.length > before.length;
  if (action.do === "type" || hasMovesBack) notice.value = null;
  else if (!isQuiet || hasCostMoves) tell(outcome.hasBegun ? outcome.said.filter(isTrouble) : outcome.said);
  isAtConsole = action.do === "type" || (isAtConsole && action.do === "bot");
  if (isAtConsole) transcript.value = [...transcript.peek().slice(-EARLIER_ANSWERS_KEPT), ...outcome.said];
  if (action.do === "bot" && outcome.hasFailed) isPaused.value = true;
  // The worker may still hold a game that the page has left.
  if (!after || (!before && !outcome.hasBegun)) return;

  if (outcome.hasBegun) {
    gameNumber.value++;
    isPaused.value = isSettingUp.value = false;
    isOwn.value = outcome.followsFiles || place?.origin === "own";
    if (action.do !== "type") transcript.value = [];
  }
  isOwn.value ||= outcome.followsFiles;
  // What one person was told is not for the next.
  if (after.hasSecrets && before && after.viewer !== before.viewer) transcript.value = [];
  if (outcome.files) {
    const now: Rules = { recipe: after.recipe, files: outcome.files };
    if (JSON.stringify(now) !== JSON.stringify(rules.peek())) rules.value = now;
  }
  scene.value = after;
  if (outcome.save === null && action.do !== "uncover") return;
  past.value = null;
  selection.value = NOTHING;
  lights.value = isQuiet ? [] : lightsOf(after);
  if (outcome.save !== null) {
    keep(after, outcome.save, { isOwn: isOwn.peek(), hasBegun: outcome.hasBegun, place });
  }
}

const isTrouble = (said: Said): boolean => said.kind === "trouble";

function tell(said: Said[]): void {
  const worthTelling = said.filter((each) => each.kind !== "position");
  const lines = worthTelling.flatMap((each) => each.lines);
  const paths = worthTelling.flatMap((each) => each.paths);
  const advice = worthTelling.flatMap((each) => each.advice ?? [])[0];
  notice.value = lines.length > 0 ? { isTrouble: worthTelling.some(isTrouble), lines, paths, advice } : null;
}
