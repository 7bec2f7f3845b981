// Takes in files as the command line would read them.

import { toBase64 } from "../bytes";
import { aide, messageOf } from "../engine/client";
import { edit, open, refusal, screen, tab } from "../navigation";
import { complain } from "../play/table";
import { endingOf, files, freeName, stemOf, writeFile } from "../store/files";
import { confirm } from "../ui/Dialog";
import { t } from "../words";

export const SOURCES = ["game", "rhai", "play", "snap"];
const MOST_MEGABYTES = 16;

/** The name under which it was stored, or `null` if it was a save and has been opened. */
async function take(file: File): Promise<string | null> {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(t().tooLarge(file.name, MOST_MEGABYTES));
  // Notepad and phones add this ending.
  const given = file.name.replace(/(\.\w+)\.txt$/i, "$1");
  const bytes = toBase64(new Uint8Array(await file.arrayBuffer()));
  const text = await aide.ask("decode", { name: file.name, bytes });
  if (!SOURCES.includes(endingOf(given))) {
    const why = await open({ do: "open", name: file.name, save: text });
    if (why !== null) throw new Error(`${why}. ${t().kindsOfFile}`);
    return null;
  }
  const old = files.peek().get(given);
  const takesName =
    !old || old.text === text || (await confirm(t().replaceFile(given), t().replace, t().keepBoth));
  const name = takesName ? given : freeName(stemOf(given), endingOf(given));
  const isPlain = bytes === toBase64(new TextEncoder().encode(text));
  writeFile(name, isPlain ? { text } : { text, original: bytes });
  return name;
}

export async function takeFiles(given: File[]): Promise<void> {
  const names: string[] = [];
  const faults: string[] = [];
  for (const file of given) {
    await take(file).then(
      (name) => name && names.push(name),
      (error: unknown) => faults.push(messageOf(error)),
    );
  }
  const script = names.find((name) => endingOf(name) === "game");
  if (script) await edit(script);
  else if (names.some((name) => endingOf(name) === "play")) tab.value = "test";
  if (screen.peek() === "gallery") refusal.value = faults.join("\n") || null;
  else if (faults.length > 0) complain(...faults);
}
