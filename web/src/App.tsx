// The frame of the page, and which screen is in it.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Gallery } from "./gallery/Gallery";
import { screen, showGallery, unplayable } from "./navigation";
import { Panels } from "./Panels";
import { StopButton } from "./play/Status";
import { TableView } from "./play/TableView";
import { shown } from "./play/table";
import { StorageWarning } from "./share/StorageWarning";
import { prefer } from "./store/settings";
import { Dialogs } from "./ui/Dialog";
import { Icon } from "./ui/Icon";
import { language, languages, t } from "./words";

function switchTheme(): void {
  prefer({ theme: document.documentElement.dataset.theme === "dark" ? "light" : "dark" });
}

export function App(): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const isGame = screen.value === "game";
  const scene = isGame ? shown.value : null;
  const title = isGame ? (scene?.title ?? unplayable.value) : null;
  useEffect(() => {
    document.title = title ? `${title} · opennum` : "opennum";
  }, [title]);
  // What was pressed to get here has gone, so a keyboard starts again from the top.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [screen.value]);
  const otherLanguages = Object.entries(languages).filter(([code]) => code !== language.value);
  return (
    <>
      <header>
        {isGame && (
          <button type="button" class="bare home" aria-label={t().allGames} onClick={() => showGallery()}>
            <Icon name="previous" /> <span>{t().allGames}</span>
          </button>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title ?? <span class="logo">opennum</span>}
          {scene && <small>{scene.name}</small>}
        </h1>
        {otherLanguages.map(([code, words]) => (
          <button
            type="button"
            class="bare"
            key={code}
            lang={code}
            onClick={() => prefer({ language: code })}
          >
            {words.languageName}
          </button>
        ))}
        <button type="button" class="bare" aria-label={t().switchTheme} onClick={switchTheme}>
          <Icon name="moon" />
        </button>
      </header>
      <main class={screen.value}>
        <StorageWarning />
        {screen.value === "gallery" && <Gallery />}
        {screen.value === "opening" && (
          <div class="placeholder">
            <p role="status">{t().opening}</p>
            <StopButton />
          </div>
        )}
        {isGame && (
          <div class="workbench">
            {scene ? <TableView scene={scene} /> : <p class="placeholder">{t().unplayable}</p>}
            <Panels scene={scene} />
          </div>
        )}
      </main>
      <Dialogs />
    </>
  );
}
