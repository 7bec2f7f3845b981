// The page's own words. All that is said of a game comes from the engine, in the same language.

import { computed } from "@preact/signals";
import { settings } from "../store/settings";
import { en, type Words } from "./en";
import { ru } from "./ru";

export const languages: Record<string, Words> = { en, ru };

export const language = computed((): string => {
  const wishes = [settings.value.language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((code) => code !== undefined && Object.hasOwn(languages, code)) ?? "en";
});

export const t = (): Words => languages[language.value] ?? en;

/** The engine's sentences are made to follow "error:". A square or a move keeps its small letter. */
export function sentence(text: string): string {
  return /^[a-p]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
