// The user's scripts, hooks, scenarios, snapshots and saves.

import { Shelf } from "./storage";

export interface StoredFile {
  text: string;
  /** The bytes that it came as, in base64, unless they are the text's UTF-8 or it has been edited. */
  original?: string;
}

const shelf = new Shelf<StoredFile>("file", (file) => typeof file.text === "string");

export const files = shelf.items;

export function writeFile(name: string, file: StoredFile): void {
  shelf.set(name, file);
}

export function deleteFile(name: string): void {
  shelf.set(name, undefined);
}

export function namesEndingIn(...endings: string[]): string[] {
  const names = [...files.value.keys()].filter((name) => endings.includes(endingOf(name)));
  return names.sort((one, other) => one.localeCompare(other));
}

export function endingOf(name: string): string {
  return /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
}

export function stemOf(name: string): string {
  return name.replace(/\.[^./]+$/, "");
}

export function freeName(stem: string, ending: string): string {
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ""}.${ending}`;
    if (!shelf.get(name)) return name;
  }
}

/** A title as the start of a file's name. */
export function slug(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return [...words.join("-")].slice(0, 60).join("");
}
