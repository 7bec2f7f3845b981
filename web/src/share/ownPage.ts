// A copy of this page that opens on one game.

const SLOT = 'meta[name="opennum-game"]';

/** The page as it was before anything was drawn, so that a copy holds nothing of the user's. */
const untouched = document.documentElement.cloneNode(true) as HTMLElement;

/** What this page was saved with: the fragment of a link, or nothing. */
export const ownGame: string = document.querySelector<HTMLMetaElement>(SLOT)?.content ?? "";

export function pageWith(fragment: string, title: string): string {
  untouched.querySelector(SLOT)?.setAttribute("content", fragment);
  untouched.querySelector("title")?.replaceChildren(title);
  return `<!doctype html>\n${untouched.outerHTML}`;
}
