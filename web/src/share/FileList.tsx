// The user's files: download, rename, delete.

import type { JSX } from "preact";
import { deleteFile, endingOf, files, freeName, stemOf, writeFile } from "../store/files";
import { askForText, confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { downloadFile } from "./download";
import { SOURCES } from "./upload";

/** A name as it was typed, made safe to use and different from the others. */
function usable(typed: string, usualEnding: string): string {
  const parts = typed.replace(/["\p{C}]/gu, "").split(/[\\/]/);
  const name = parts.filter((part) => !/^\.*$/.test(part)).join("/") || "game";
  const hasEnding = [...SOURCES, usualEnding].includes(endingOf(name));
  return hasEnding ? freeName(stemOf(name), endingOf(name)) : freeName(name, usualEnding);
}

export async function newFile(): Promise<string | null> {
  const typed = await askForText(t().nameNewFile, t().create);
  if (!typed) return null;
  const name = usable(typed, "game");
  writeFile(name, { text: "" });
  return name;
}

async function rename(name: string): Promise<void> {
  const typed = await askForText(t().nameFile, t().rename, name);
  const file = files.peek().get(name);
  if (!typed || typed === name || !file) return;
  writeFile(usable(typed, endingOf(name)), file);
  deleteFile(name);
}

/** The first of `names` is the one that is spoken of. */
export function DownloadButton({ names }: { names: string[] }): JSX.Element {
  return (
    <button
      type="button"
      class="bare"
      aria-label={`${t().download}: ${names[0]}`}
      onClick={() => names.forEach(downloadFile)}
    >
      <Icon name="download" />
    </button>
  );
}

export function DeleteButton({ names }: { names: string[] }): JSX.Element {
  const remove = async (): Promise<void> => {
    if (await confirm(t().reallyDelete(names[0] ?? ""), t().delete)) names.forEach(deleteFile);
  };
  return (
    <button type="button" class="bare" aria-label={`${t().delete}: ${names[0]}`} onClick={remove}>
      <Icon name="bin" />
    </button>
  );
}

export function FileList(): JSX.Element {
  return (
    <ul class="file-list">
      {[...files.value.keys()].sort().map((name) => (
        <li key={name} class="heading-row">
          <span>{name}</span>
          <DownloadButton names={[name]} />
          <button
            type="button"
            class="bare"
            aria-label={`${t().rename}: ${name}`}
            onClick={() => rename(name)}
          >
            <Icon name="pencil" />
          </button>
          <DeleteButton names={[name]} />
        </li>
      ))}
    </ul>
  );
}
