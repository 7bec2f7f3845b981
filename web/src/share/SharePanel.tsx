// A link, a page of its own, the files, and the print kit.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fromBase64 } from "../bytes";
import { aide, Engine, messageOf } from "../engine/client";
import type { KitOptions, Questions, Scene } from "../engine/types";
import { inTurn, isOwn, referee, rules } from "../play/table";
import { files, slug } from "../store/files";
import { Check, Select, Trouble } from "../ui/controls";
import { sentence, t } from "../words";
import { download, downloadFile } from "./download";
import { FileList } from "./FileList";
import { OpenFiles } from "./OpenFiles";
import { pageWith } from "./ownPage";

const SQUARES = ["25", "30", "40", "50"];
const printer = new Engine(120_000);

const shared = (): Promise<Questions["link"][1] | null> => inTurn(() => referee.ask("link", {}));

async function downloadScript(): Promise<void> {
  const played = rules.peek();
  if (!played) return;
  if (isOwn.peek()) return downloadFile(played.recipe.script);
  const { name, text } = await aide.ask("script", { rules: played });
  download(name, text);
}

export function SharePanel({ scene }: { scene: Scene }): JSX.Element {
  const savePage = async (): Promise<void> => {
    const game = await shared();
    if (game) download(`${slug(scene.title)}.html`, pageWith(game.fragment, scene.title), "text/html");
  };
  const saveGame = async (): Promise<void> => {
    const game = await shared();
    if (game) download(`${slug(scene.title)}.json`, game.save);
  };
  return (
    <>
      <h2>{t().passOn}</h2>
      <Link key={`${scene.seed} ${scene.length} ${scene.viewer}`} />
      <div class="buttons">
        <button type="button" onClick={savePage}>
          {t().savePage}
        </button>
        <button type="button" onClick={downloadScript}>
          {t().saveScript}
        </button>
        <button type="button" onClick={saveGame}>
          {t().saveGame}
        </button>
      </div>
      <p class="quiet">
        {t().shareHelp} {scene.hasSecrets && t().holdsSecrets}
      </p>
      <h2>{t().print}</h2>
      <Kit title={scene.title} />
      <h2>{t().myFiles(files.value.size)}</h2>
      <FileList />
      <OpenFiles />
    </>
  );
}

function Link(): JSX.Element {
  const [made, setMade] = useState<{ link?: string; isCopied?: boolean; refusal?: string }>({});
  const make = async (): Promise<void> => {
    const game = await shared();
    if (!game) return;
    if (game.refusal) return setMade({ refusal: game.refusal });
    const link = new URL(`#${game.fragment}`, location.href).href;
    setMade({ link });
    // Without a clipboard, the link is there to be copied by hand.
    navigator.clipboard?.writeText(link).then(
      () => setMade({ link, isCopied: true }),
      () => undefined,
    );
  };
  return (
    <>
      <div class="fields">
        <button type="button" class="primary" onClick={make}>
          {t().copyLink}
        </button>
        {made.link && (
          <input
            readOnly
            aria-label={t().link}
            value={made.link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </div>
      <Trouble text={made.refusal} />
      <p class="quiet" role="status">
        {made.isCopied && t().copied} {made.link?.startsWith("file:") && t().localLink}
      </p>
    </>
  );
}

function Kit({ title }: { title: string }): JSX.Element {
  const [options, setOptions] = useState<KitOptions>({ letter: false, square: 40, strength: false });
  const [state, setState] = useState<{ isBusy?: boolean; pages?: number; trouble?: string | null }>({});
  const make = async (): Promise<void> => {
    const played = rules.peek();
    if (!played || state.isBusy) return;
    setState({ isBusy: true });
    try {
      const { bytes, pages, warning } = await printer.ask("kit", { rules: played, options });
      download(`${slug(title)}.pdf`, fromBase64(bytes), "application/pdf");
      setState({ pages, trouble: warning });
    } catch (error) {
      setState({ trouble: messageOf(error) });
    }
  };
  return (
    <>
      <div class="fields">
        <Select
          label={t().paper}
          value={options.letter ? "Letter" : "A4"}
          options={["A4", "Letter"].map((paper) => [paper, paper])}
          onChange={(paper) => setOptions({ ...options, letter: paper === "Letter" })}
        />
        <Select
          label={t().squareSide}
          value={String(options.square)}
          options={SQUARES.map((side) => [side, t().millimetres(side)])}
          onChange={(side) => setOptions({ ...options, square: Number(side) })}
        />
        <button type="button" aria-disabled={state.isBusy} onClick={make}>
          {t().downloadKit}
        </button>
      </div>
      <Check
        label={t().strengths}
        checked={options.strength}
        onChange={(strength) => setOptions({ ...options, strength })}
      />
      <Trouble text={state.trouble} />
      <p class="quiet" role="status">
        {state.isBusy ? t().working : state.pages && sentence(t().pageCount(state.pages))}
      </p>
    </>
  );
}
