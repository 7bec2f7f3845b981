// Says so when work would not outlive the tab, and offers all of it for download.

import type { JSX } from "preact";
import { slug } from "../store/files";
import { isWorthKeeping, latestFirst } from "../store/games";
import { trouble } from "../store/storage";
import { Dialog, showDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { download } from "./download";
import { FileList } from "./FileList";

export function StorageWarning(): JSX.Element | null {
  if (!trouble.value) return null;
  return (
    <div class="notice trouble storage" role="alert">
      <p>{t().storage[trouble.value]}</p>
      <button type="button" onClick={() => showDialog(<Rescue />)}>
        {t().downloadWork}
      </button>
    </div>
  );
}

function Rescue(): JSX.Element {
  const games = latestFirst.value.filter(([, game], place) => place === 0 || isWorthKeeping(game));
  return (
    <Dialog title={t().downloadWork}>
      <FileList />
      <ul class="file-list">
        {games.map(([id, { title, moves, save }]) => (
          <li key={id} class="heading-row">
            <span>{`${title}, ${t().moveCount(moves)}`}</span>
            <button
              type="button"
              class="bare"
              aria-label={`${t().download}: ${title}`}
              onClick={() => download(`${slug(title)}.json`, save)}
            >
              <Icon name="download" />
            </button>
          </li>
        ))}
      </ul>
      <p class="quiet">{t().rescueHelp}</p>
    </Dialog>
  );
}
