// Completion, help on hover, faults in place, and the light on a rule.

import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { Diagnostic } from "@codemirror/lint";
import { type EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { aide } from "../engine/client";
import type { Entry, Fault, Light, Position, Span } from "../engine/types";
import { sentence } from "../words";
import { WORD } from "./colouring";

export const isIn = (span: Span, file: string): boolean => span.file === file || span.file === `./${file}`;

/** The engine counts characters, and the editor UTF-16 units. */
export function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return from + [...text].slice(0, column - 1).join("").length;
}

function isInProse(state: EditorState, at: number): boolean {
  return ["comment", "string"].includes(syntaxTree(state).resolveInner(at, -1).name);
}

export function completion(entries: () => Entry[]): Extension {
  const source: CompletionSource = (context) => {
    const typed = context.matchBefore(WORD);
    if ((!typed && !context.explicit) || isInProse(context.state, context.pos)) return null;
    if (typed && /^[a-z]?\d+$/i.test(typed.text)) return null;
    const options = new Map<string, Completion>();
    for (const { word, help } of entries()) {
      if (WORD.test(word) && !options.has(word))
        options.set(word, { label: word, info: help.replaceAll("`", "") });
    }
    // A word that is whole needs no list, and Enter after it must begin a new line.
    if (typed && !context.explicit && (options.has(typed.text) || typed.text.length < 2)) return null;
    const begins = ({ label }: Completion): boolean => label.startsWith(typed?.text ?? "");
    return { from: typed?.from ?? context.pos, options: [...options.values()].filter(begins) };
  };
  return autocompletion({ override: [source], icons: false });
}

async function helpAt(state: EditorState, at: number): Promise<Tooltip | null> {
  const word = state.wordAt(at);
  if (!word || isInProse(state, word.to)) return null;
  const helps = await aide.ask("explain", { word: state.sliceDoc(word.from, word.to) }).catch(() => []);
  if (helps.length === 0) return null;
  const dom = document.createElement("div");
  dom.className = "word-help";
  for (const { code, text } of helps) {
    if (code) dom.appendChild(document.createElement("code")).textContent = code;
    if (text) dom.appendChild(document.createElement("p")).textContent = text.replaceAll("`", "");
  }
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

export const hoverHelp: Extension = hoverTooltip((view, at) => helpAt(view.state, at));

export function diagnosticsOf(doc: Text, file: string, faults: Fault[]): Diagnostic[] {
  return faults.flatMap(({ isError, text, places }): Diagnostic[] => {
    const place = places.find((span) => isIn(span, file));
    if (!place) return [];
    const [from, to] = [offsetOf(doc, place.start), offsetOf(doc, place.end)];
    return [
      { from, to, severity: isError ? "error" : "warning", message: sentence(text).replaceAll("`", "") },
    ];
  });
}

export const setLights = StateEffect.define<Light[]>();

function decorate(doc: Text, lights: Light[]): DecorationSet {
  const marks = lights.flatMap(({ rule, part }) => {
    const lines = [];
    for (let line = rule.start.line; line <= Math.min(rule.end.line, doc.lines); line++) {
      lines.push(Decoration.line({ class: "lit" }).range(doc.line(line).from));
    }
    const [from, to] = part ? [offsetOf(doc, part.start), offsetOf(doc, part.end)] : [0, 0];
    return from < to ? [...lines, Decoration.mark({ class: "lit-part" }).range(from, to)] : lines;
  });
  return Decoration.set(marks, true);
}

export const lighting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, docChanged, newDoc }) {
    const lights = effects.find((effect) => effect.is(setLights));
    return lights ? decorate(newDoc, lights.value) : docChanged ? Decoration.none : lit;
  },
  provide: (field) => EditorView.decorations.from(field),
});
