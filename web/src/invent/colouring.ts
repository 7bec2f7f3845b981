// Colours scripts, hooks and scenarios. The words are the engine's, and it alone decides what is wrong.

import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import type { Entry } from "../engine/types";

export const WORD = /[\p{L}\p{N}_]+/u;

const WORD_HERE = new RegExp(`^${WORD.source}`, "u");
const HOOK_WORDS = /^(fn|let|const|if|else|for|in|while|loop|return|switch|break|continue|true|false)$/;
const TOKENS: Record<string, string> = { Opener: "heading", Noun: "atom", Function: "atom", Colour: "atom" };

const style = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: "token-comment" },
    { tag: tags.string, class: "token-text" },
    { tag: tags.number, class: "token-number" },
    { tag: tags.heading, class: "token-opener" },
    { tag: tags.keyword, class: "token-keyword" },
    { tag: tags.atom, class: "token-noun" },
  ]),
);

export function colouring(vocabulary: Entry[], isHook: boolean): Extension {
  const kinds = new Map<string, string>();
  for (const { word, kind } of vocabulary) {
    for (const part of word.split(" ")) if (!kinds.has(part)) kinds.set(part, TOKENS[kind] ?? "keyword");
  }
  const token = (stream: StringStream): string | null => {
    const isFirst = stream.string.slice(0, stream.pos).trim() === "";
    if (stream.match(isHook ? /^\/\/.*/ : /^(#(?!\{)|\/\/).*/)) return "comment";
    if (stream.match(/^("(\\.|[^"])*"?|«[^»]*»?|[“„][^”“]*[”“]?)/)) return "string";
    if (!stream.match(WORD_HERE)) {
      stream.next();
      return null;
    }
    const word = stream.current().toLowerCase();
    if (/^[a-z]?\d+$/.test(word)) return "number";
    if (isHook) return HOOK_WORDS.test(word) ? "keyword" : null;
    const kind = kinds.get(word) ?? null;
    return kind === "heading" && !isFirst ? "keyword" : kind;
  };
  const languageData = { commentTokens: { line: isHook ? "//" : "#" } };
  return [StreamLanguage.define({ token, languageData }), style];
}
