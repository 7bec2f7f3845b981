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
