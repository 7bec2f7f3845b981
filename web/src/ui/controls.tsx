// Labelled form controls.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { sentence } from "../words";
import { Prose } from "./Prose";

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map(([own, text]) => (
          <option key={own} value={own}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  label: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function Trouble({ text }: { text: string | null | undefined }): JSX.Element {
  return (
    <div role="alert">
      {text && (
        <p class="notice trouble">
          <Prose text={sentence(text)} />
        </p>
      )}
    </div>
  );
}

/** Text in columns. It may scroll, so a keyboard must be able to reach it. */
export function Listing({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <pre class="listing" role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}
