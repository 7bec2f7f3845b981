// Runs the engine off the page's thread. The first message is the engine itself; the rest are requests.

import { fromBase64 } from "../bytes";
import type { FromWorker } from "./types";

interface Exports {
  memory: WebAssembly.Memory;
  room_for(length: number): number;
  answer(): void;
}

const send = (message: FromWorker): void => postMessage(message);

async function start(packed: string): Promise<Exports> {
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const passOn =
    (kind: "reply" | "progress") =>
    (text: number, length: number): void => {
      send({ kind, json: new TextDecoder().decode(new Uint8Array(engine.memory.buffer, text, length)) });
    };
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer(), {
    worker: { milliseconds: () => performance.now(), progress: passOn("progress"), reply: passOn("reply") },
  });
  const engine = instance.exports as unknown as Exports;
  return engine;
}

function answer(engine: Exports, request: string): void {
  const bytes = new TextEncoder().encode(request);
  try {
    // Making room may grow the memory, which replaces its buffer.
    const at = engine.room_for(bytes.length);
    new Uint8Array(engine.memory.buffer).set(bytes, at);
    engine.answer();
  } catch {
    send({ kind: "exhausted" });
  }
}

let started: Promise<Exports> | undefined;

addEventListener("message", ({ data }: MessageEvent<string>) => {
  if (started) {
    started.then(
      (engine) => answer(engine, data),
      () => send({ kind: "unable" }),
    );
  } else {
    started = start(data);
  }
});
