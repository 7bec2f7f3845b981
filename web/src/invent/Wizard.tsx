// A first game from a few menus, for someone who has never written a line.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { aide, rulesOf } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { Thumbnail } from "../gallery/Thumbnail";
import { edit } from "../navigation";
import { freeName, slug, writeFile } from "../store/files";
import { Listing, Select, Trouble } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import { type Answers, firstScript, MENUS, USUAL } from "./firstScript";

const DRAFT = "draft.game";

export function Wizard(): JSX.Element {
  const [title, setTitle] = useState(t().myGame);
  const [answers, setAnswers] = useState(USUAL);
  const script = firstScript(title.trim() || t().myGame, answers, t());
  const picture = useAnswer(
    () => aide.ask("preview", { rules: rulesOf(DRAFT) }, { drafts: { [DRAFT]: script } }),
    [answers],
  );
  const create = (): void => {
    const name = freeName(slug(title), "game");
    writeFile(name, { text: script });
    void edit(name);
  };
  const menu = (name: keyof Answers): JSX.Element => (
    <Select
      key={name}
      label={t().menus[name].label}
      value={String(answers[name])}
      options={Object.entries(t().menus[name].options)}
      onChange={(answer) => setAnswers({ ...answers, [name]: answer })}
    />
  );
  const buttons = (
    <button type="submit" class="primary">
      {t().create}
    </button>
  );
  return (
    <Dialog title={t().invent} isWide buttons={buttons} onSubmit={create}>
      <div class="wizard">
        <div class="menus">
          <label>
            {t().title}
            <input maxLength={60} value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
          </label>
          {(Object.keys(MENUS) as (keyof Answers)[]).map(menu)}
          <Trouble text={picture.error} />
        </div>
        <div>
          <div class="introduction">
            <Thumbnail preview={picture.value} />
            <p class="quiet">{t().wizardHelp}</p>
          </div>
          <Listing label={t().script}>{script}</Listing>
        </div>
      </div>
    </Dialog>
  );
}
