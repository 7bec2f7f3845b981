import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../words";
import { takeFiles } from "./upload";

/** It takes any file, since a phone greys out the kinds that it does not know. */
export function OpenFiles(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = async (chooser: HTMLInputElement): Promise<void> => {
    await takeFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {t().openFiles}
      </button>
      <input type="file" multiple hidden ref={input} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
