// Pictures and variants of games. Those of built-in games never change, so they are asked for once.

import { aide } from "../engine/client";
import type { Preview, Rules } from "../engine/types";
import { endingOf } from "../store/files";
import { language } from "../words";

const known = new Map<string, Promise<Preview>>();

export function previewOf(rules: Rules): Promise<Preview> {
  if (endingOf(rules.recipe.script) !== "" || rules.files) return aide.ask("preview", { rules });
  const key = JSON.stringify([rules.recipe, language.peek()]);
  const preview = known.get(key) ?? aide.ask("preview", { rules });
  known.set(key, preview);
  preview.catch(() => known.delete(key));
  return preview;
}

let earlier: Promise<unknown> = Promise.resolve();

/** A gallery asks for dozens. One at a time, they keep no dialog or editor waiting. */
export function previewInTurn(rules: Rules): Promise<Preview> {
  const preview = earlier.then(() => previewOf(rules));
  earlier = preview.catch(() => null);
  return preview;
}
