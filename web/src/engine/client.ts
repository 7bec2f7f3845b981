// One worker and the questions that wait for it. A worker that is stopped or exhausted is replaced.

import { signal } from "@preact/signals";
import { files } from "../store/files";
import { language, t } from "../words";
import type { FromWorker, Progress, Questions, Recipe, Rules } from "./types";

/** The worker has gone, and all that it knew. */
export class Lost extends Error {}

interface Pending {
  request: object;
  /** Files that only this request sees. */
  drafts: Record<string, string>;
  watch: ((progress: Progress) => void) | undefined;
  resolve(value: never): void;
  reject(error: Error): void;
}

interface Extras {
  watch?: (progress: Progress) => void;
  drafts?: Record<string, string>;
}

const SLOW_AFTER = 2500;
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Engine {
  readonly isSlow = signal(false);
  private worker: Worker | null = null;
  private known = new Map<string, string>();
  private queue: Pending[] = [];
  private timers: number[] = [];

  /** A question that takes longer than `patience`, in milliseconds, ends the worker. */
  constructor(private readonly patience: number | null = null) {}

  ask<Ask extends keyof Questions>(
    ask: Ask,
    facts: Questions[Ask][0],
    { watch, drafts = {} }: Extras = {},
  ): Promise<Questions[Ask][1]> {
    return new Promise((resolve, reject) => {
      this.queue.push({ request: { ask, ...facts }, drafts, watch, resolve, reject });
      if (this.queue.length === 1) this.sendNext();
    });
  }

  /** Starts the worker ahead of its first question, which takes a slow phone a second or two. */
  warmUp(): void {
    this.worker ??= this.start();
  }

  /** Ends the question in hand, and frees the worker's memory. */
  stop(why: string = t().stopped): void {
    this.worker?.terminate();
    this.worker = null;
    this.known = new Map();
    this.finish()?.reject(new Lost(why));
  }

  private finish(): Pending | undefined {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.isSlow.value = false;
    const done = this.queue.shift();
    this.sendNext();
    return done;
  }

  private sendNext(): void {
    const next = this.queue[0];
    if (!next) return;
    this.worker ??= this.start();
    const entropy = crypto.getRandomValues(new Uint32Array(1))[0];
    const envelope = { lang: language.peek(), entropy, files: this.news(next.drafts), request: next.request };
    this.worker.postMessage(JSON.stringify(envelope, wellFormed));
    this.timers.push(window.setTimeout(() => (this.isSlow.value = true), SLOW_AFTER));
    if (this.patience) this.timers.push(window.setTimeout(() => this.stop(t().exhausted), this.patience));
  }

  /** The files that the worker does not yet have as they are. */
  private news(drafts: Record<string, string>): Record<string, string | null> {
    const stored = [...files.peek()].map(([name, file]): [string, string] => [name, file.text]);
    const now = new Map([...stored, ...Object.entries(drafts)]);
    const changed = [...now].filter(([name, text]) => this.known.get(name) !== text);
    const gone = [...this.known.keys()].filter((name) => !now.has(name)).map((name) => [name, null]);
    this.known = now;
    return Object.fromEntries([...changed, ...gone]);
  }

  private start(): Worker {
    const worker = new Worker(source);
    worker.postMessage(document.getElementById("engine")?.textContent);
    worker.onerror = () => this.stop(t().unable);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.worker) return;
      if (data.kind === "progress") {
        this.queue[0]?.watch?.(JSON.parse(data.json));
      } else if (data.kind === "reply") {
        const reply: { value: never; error?: string } = JSON.parse(data.json);
        const done = this.finish();
        if (reply.error === undefined) done?.resolve(reply.value);
        else done?.reject(new Error(reply.error));
      } else {
        this.stop(t()[data.kind]);
      }
    };
    return worker;
  }
}

/** Half of a surrogate pair is no text to Rust. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/** For short questions that need no game: pictures, prose, checks and help. */
export const aide = new Engine(20_000);

/** The rules of a built-in game or of a user's script, as they are now. */
export function rulesOf(script: string, rest: Partial<Recipe> = {}): Rules {
  return { recipe: { variants: [], players: null, changes: [], ...rest, script }, files: null };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
