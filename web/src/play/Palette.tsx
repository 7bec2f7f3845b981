// The card that a tap lays while a position is set up.

import type { JSX } from "preact";
import type { Scene } from "../engine/types";
import { Check, Select } from "../ui/controls";
import { Prose } from "../ui/Prose";
import { sentence, t } from "../words";
import { type Brush, brush, clearBoard } from "./setting";
import { isSettingUp, notice } from "./table";

const LARGEST = 9999;

export function Palette({ scene }: { scene: Scene }): JSX.Element {
  const { erases, owner, number, suit, isFaceDown } = brush.value;
  const change = (part: Partial<Brush>): void => {
    brush.value = { ...brush.value, erases: false, ...part };
  };
  const owners = scene.seats.map((seat, index): [string, string] => [String(index), seat.name]);
  const kinds = scene.kinds.map((kind): [string, string] => [String(kind.number), kind.spoken]);
  return (
    <section class="status palette" aria-label={t().setUp}>
      <p>{t().setUpHelp}</p>
      <div class="fields">
        <Select
          label={t().owner}
          value={String(owner ?? "")}
          options={[...owners, ["", t().nobody]]}
          onChange={(seat) => change({ owner: seat === "" ? null : Number(seat) })}
        />
        <label>
          {t().number}
          <input
            type="number"
            min={0}
            max={LARGEST}
            value={number}
            onInput={(event) => change({ number: event.currentTarget.valueAsNumber || 0 })}
          />
        </label>
        {kinds.length > 0 && (
          <Select
            label={t().kind}
            value={kinds.some(([own]) => own === String(number)) ? String(number) : ""}
            options={[["", "–"], ...kinds]}
            onChange={(kind) => kind !== "" && change({ number: Number(kind) })}
          />
        )}
        {scene.suits.length > 0 && (
          <Select
            label={t().suit}
            value={suit}
            options={[["", "–"], ...scene.suits.map((sign): [string, string] => [sign, sign])]}
            onChange={(sign) => change({ suit: sign })}
          />
        )}
      </div>
      <div class="buttons">
        <Check label={t().faceDown} checked={isFaceDown} onChange={(down) => change({ isFaceDown: down })} />
        <Check label={t().erase} checked={erases} onChange={(on) => change({ erases: on })} />
      </div>
      <div role="alert">
        {notice.value?.isTrouble && (
          <p class="notice trouble">
            <Prose text={sentence(notice.value.lines.join(" "))} />
          </p>
        )}
      </div>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => (isSettingUp.value = false)}>
          {t().done}
        </button>
        <button type="button" onClick={clearBoard}>
          {t().clearBoard}
        </button>
      </div>
    </section>
  );
}
