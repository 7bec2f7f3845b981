// One modal dialog at a time.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

const shown = signal<{ content: JSX.Element; key: number; onClose?: () => void } | null>(null);
let count = 0;

export function showDialog(content: JSX.Element, onClose?: () => void): void {
  closeDialog();
  shown.value = { content, key: ++count, onClose };
}

export function closeDialog(): void {
  const open = shown.peek();
  // Closing it, unlike removing it, gives the focus back to what opened it.
  document.querySelector("dialog")?.close();
  shown.value = null;
  open?.onClose?.();
}

export function Dialogs(): JSX.Element | null {
  return shown.value && <div key={shown.value.key}>{shown.value.content}</div>;
}

interface Props {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
  /** They stay in sight while the rest scrolls. The first one that submits is the default. */
  buttons?: ComponentChildren;
  onSubmit?(): void;
}

export function Dialog({ title, isWide, children, buttons, onSubmit }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <dialog
      ref={dialog}
      class={isWide ? "wide" : undefined}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
    >
      <form onSubmit={submit}>
        <div class="heading-row">
          <h2 id="dialog-title">
            <Prose text={title} />
          </h2>
          <button type="button" class="bare" aria-label={t().close} onClick={closeDialog}>
            <Icon name="close" />
          </button>
        </div>
        <div class="content">{children}</div>
        {buttons && <div class="buttons">{buttons}</div>}
      </form>
    </dialog>
  );
}

function ask<T>(
  title: string,
  yes: string,
  no: string,
  field: JSX.Element | null,
  read: () => T,
): Promise<T | null> {
  return new Promise((resolve) => {
    const accept = (): void => {
      resolve(read());
      closeDialog();
    };
    const buttons = (
      <>
        <button type="submit" class="primary">
          {yes}
        </button>
        <button type="button" onClick={closeDialog}>
          {no}
        </button>
      </>
    );
    showDialog(
      <Dialog title={title} buttons={buttons} onSubmit={accept}>
        {field}
      </Dialog>,
      () => resolve(null),
    );
  });
}

export async function confirm(question: string, yes: string, no: string = t().cancel): Promise<boolean> {
  return (await ask(question, yes, no, null, () => true)) === true;
}

export function askForText(question: string, yes: string, first = ""): Promise<string | null> {
  let text = first;
  const field = (
    <input
      aria-labelledby="dialog-title"
      autofocus
      required
      autocapitalize="off"
      spellcheck={false}
      defaultValue={first}
      onInput={(event) => (text = event.currentTarget.value)}
    />
  );
  return ask(question, yes, t().cancel, field, () => text.trim());
}
