// Hands the user a file.

import { fromBase64 } from "../bytes";
import { files } from "../store/files";

/** With any other type, some browsers add an ending of their own. */
const TYPE = "application/octet-stream";
const LIFETIME = 60_000;

export function download(name: string, content: BlobPart, type: string = TYPE): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}

export function downloadFile(name: string): void {
  const file = files.peek().get(name);
  if (file) download(name, file.original ? fromBase64(file.original) : file.text);
}
