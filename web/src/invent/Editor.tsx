// CodeMirror, kept in step with one file.

import { closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Entry, Fault, Light, Position } from "../engine/types";
import { endingOf } from "../store/files";
import { t } from "../words";
import { completion, diagnosticsOf, hoverHelp, isIn, lighting, offsetOf, setLights } from "./assistance";
import { colouring } from "./colouring";

interface Props {
  file: string;
  text: string;
  /** Without it, the file can only be read. */
  onEdit: ((text: string) => void) | null;
  /** The word at the cursor, for those who cannot hover. */
  onWord(word: string): void;
  vocabulary: Entry[];
  names: Entry[];
  faults: Fault[];
  lights: Light[];
  /** The cursor goes here whenever it changes. */
  wanted: Position | null;
}

const fromOutside = Annotation.define<true>();
const setting = new Compartment();

/** Each file keeps its cursor and what can be undone while other tabs are looked at. */
const states = new Map<string, EditorState>();
let latest: Props;

const lasting: Extension = [
  EditorView.cspNonce.of(STYLE_NONCE),
  EditorView.lineWrapping,
  lineNumbers(),
  lintGutter(),
  history(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  lighting,
  EditorView.domEventHandlers({
    // The page takes a dropped file as a file.
    drop: (event) => Boolean(event.dataTransfer?.files.length),
    // Typing over coloured text would have the browser write a style, which the policy forbids.
    beforeinput: ({ inputType, data }, view) => {
      const replaces = inputType === "insertText" && !view.state.selection.main.empty && !view.state.readOnly;
      if (replaces) view.dispatch(view.state.replaceSelection(data ?? ""), { userEvent: "input.type" });
      return replaces;
    },
  }),
  EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
    if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) {
      latest.onEdit?.(state.doc.toString());
    }
    const word = selectionSet && state.wordAt(state.selection.main.head);
    if (selectionSet) latest.onWord(word ? state.sliceDoc(word.from, word.to) : "");
  }),
];

function settingFor({ file, onEdit, vocabulary }: Props): Extension {
  const isHook = endingOf(file) === "rhai";
  return [
    colouring(vocabulary, isHook),
    isHook ? [] : [completion(() => [...latest.names, ...latest.vocabulary]), hoverHelp],
    EditorState.readOnly.of(!onEdit),
    EditorState.phrases.of({ Completions: t().completions }),
    EditorView.contentAttributes.of({ "aria-label": t().textOf(file), tabindex: "0" }),
  ];
}

export function Editor(props: Props): JSX.Element {
  const { file, text, faults, lights, wanted } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  latest = props;

  useLayoutEffect(() => {
    const kept = states.get(file);
    const fresh = (): EditorState => EditorState.create({ doc: text, extensions: [lasting, setting.of([])] });
    const editor = new EditorView({ state: kept?.doc.toString() === text ? kept : fresh() });
    parent.current?.append(editor.dom);
    view.current = editor;
    return () => {
      states.set(file, editor.state);
      editor.destroy();
    };
  }, [file]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: setting.reconfigure(settingFor(props)) });
  }, [file, props.vocabulary, props.onEdit === null, t()]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === text) return;
    const annotations = [fromOutside.of(true), Transaction.userEvent.of("input.paste")];
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations });
  }, [file, text]);

  useEffect(() => {
    const state = view.current?.state;
    if (state) view.current?.dispatch(setDiagnostics(state, diagnosticsOf(state.doc, file, faults)));
  }, [file, faults]);

  useEffect(() => {
    const editor = view.current;
    const own = lights.filter((light) => isIn(light.rule, file));
    editor?.dispatch({ effects: setLights.of(own) });
    if (!editor || !own[0] || editor.hasFocus) return;
    // Only the editor scrolls. On a phone, the page must stay on the board.
    const { top } = editor.lineBlockAt(offsetOf(editor.state.doc, own[0].rule.start));
    editor.scrollDOM.scrollTo({ top: top - editor.scrollDOM.clientHeight / 3 });
  }, [file, lights]);

  useEffect(() => {
    if (!wanted || !view.current) return;
    view.current.dispatch({
      selection: { anchor: offsetOf(view.current.state.doc, wanted) },
      scrollIntoView: true,
    });
    view.current.focus();
  }, [wanted]);

  return <div class="editor" ref={parent} />;
}
