// The first screen: games to go on with, the user's own, and the built-in ones.

import type { JSX } from "preact";
import { aide, rulesOf } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { Wizard } from "../invent/Wizard";
import { edit, refusal, resume } from "../navigation";
import { FileList } from "../share/FileList";
import { OpenFiles } from "../share/OpenFiles";
import { files, namesEndingIn } from "../store/files";
import { isWorthKeeping, type KeptGame, keptGames, latestFirst } from "../store/games";
import { Trouble } from "../ui/controls";
import { askForText, confirm, showDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { language, t } from "../words";
import { NewGame } from "./NewGame";
import { previewInTurn } from "./previews";
import { Thumbnail } from "./Thumbnail";

const KEPT_SHOWN = 3;

/** A link that was made from a page on another disk leads nowhere, but its fragment still serves. */
async function openLink(): Promise<void> {
  const link = await askForText(t().pasteLink, t().open);
  if (link) location.hash = link.slice(link.indexOf("#") + 1).replace(/\s/g, "");
}

export function Gallery(): JSX.Element {
  const catalogue = useAnswer(() => aide.ask("catalogue", {}), []);
  const builtIn = (areExamples: boolean): string[] =>
    catalogue.value?.filter((game) => game.isExample === areExamples).map((game) => game.name) ?? [];
  const kept = latestFirst.value.filter(([, game]) => isWorthKeeping(game));
  return (
    <>
      <Trouble text={refusal.value ?? catalogue.error} />
      <section class="welcome">
        <p>{t().tagline}</p>
        <div class="buttons">
          <button type="button" class="primary" onClick={() => showDialog(<Wizard />)}>
            <Icon name="plus" /> {t().invent}
          </button>
          <OpenFiles />
          <button type="button" onClick={openLink}>
            {t().openLink}
          </button>
        </div>
      </section>
      {kept.length > 0 && (
        <section>
          <h2>{t().goOn}</h2>
          <ul class="kept">{kept.slice(0, KEPT_SHOWN).map(keptRow)}</ul>
          {kept.length > KEPT_SHOWN && (
            <details>
              <summary>{t().earlierGames(kept.length - KEPT_SHOWN)}</summary>
              <ul class="kept">{kept.slice(KEPT_SHOWN).map(keptRow)}</ul>
            </details>
          )}
        </section>
      )}
      <Shelf heading={t().myGames} scripts={namesEndingIn("game")} />
      {files.value.size > 0 && (
        <details>
          <summary>{t().myFiles(files.value.size)}</summary>
          <FileList />
        </details>
      )}
      <Shelf heading={t().rulebook} scripts={builtIn(false)} />
      <Shelf heading={t().examples} scripts={builtIn(true)} />
      <p class="quiet">{t().credit}</p>
    </>
  );
}

function keptRow([id, game]: [string, KeptGame]): JSX.Element {
  const when = new Date(game.time).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const forget = async (): Promise<void> => {
    if (await confirm(t().reallyDelete(game.title), t().delete)) keptGames.set(id, undefined);
  };
  return (
    <li key={id}>
      <button type="button" onClick={async () => (refusal.value = await resume(id))}>
        <b>{game.title}</b>
        <small>{[game.name, game.isOver ? t().finished : t().moveCount(game.moves), when].join(" · ")}</small>
      </button>
      <button type="button" class="bare" aria-label={`${t().delete}: ${game.title}`} onClick={forget}>
        <Icon name="bin" />
      </button>
    </li>
  );
}

function Shelf({ heading, scripts }: { heading: string; scripts: string[] }): JSX.Element | null {
  if (scripts.length === 0) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="tiles">
        {scripts.map((script) => (
          <Tile key={script} script={script} />
        ))}
      </ul>
    </section>
  );
}

function Tile({ script }: { script: string }): JSX.Element {
  const { value, error } = useAnswer(() => previewInTurn(rulesOf(script)), [files.value.get(script)]);
  const facts = value && [
    t().playerRange(...value.range),
    value.variants.length > 0 && t().variantCount(value.variants.length),
  ];
  return (
    <li>
      <button
        type="button"
        class="tile"
        data-game={script}
        onClick={() => (error ? edit(script) : showDialog(<NewGame rules={rulesOf(script)} first={value} />))}
      >
        <Thumbnail preview={value} />
        <b>{value?.title ?? script}</b>
        <span class="about">{error ? t().hasErrors : value?.about}</span>
        <small>{[value && script, ...(facts ?? [])].filter(Boolean).join(" · ")}</small>
      </button>
    </li>
  );
}
