// Variants, players and bots for a game that is about to begin.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preview, Rules } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { againstBots, edit, start, tab } from "../navigation";
import { botName } from "../play/Seats";
import { StopButton } from "../play/Status";
import { act, referee } from "../play/table";
import { files } from "../store/files";
import { prefer } from "../store/settings";
import { Check, Select, Trouble } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { sentence, t } from "../words";
import { previewOf } from "./previews";
import { Thumbnail } from "./Thumbnail";

const BOTS = ["random", ...[1, 2, 3, 4, 5, 6, 7, 8].map((level) => `level:${level}`)];

interface BotSelectProps {
  label: string;
  bot: string | null;
  onChange(bot: string | null): void;
}

export function BotSelect({ label, bot, onChange }: BotSelectProps): JSX.Element {
  const names = new Set([null, ...BOTS, bot]);
  const choose = (name: string): void => {
    if (name) prefer({ bot: name });
    onChange(name || null);
  };
  const options = [...names].map((name): [string, string] => [name ?? "", sentence(botName(name))]);
  return <Select label={label} value={bot ?? ""} options={options} onChange={choose} />;
}

interface Props {
  rules: Rules;
  /** What to show until the engine has answered. */
  first?: Preview | undefined;
  /** The last stands for all further seats. */
  bots?: (string | null)[];
}

export function NewGame({ rules, first, bots: firstBots }: Props): JSX.Element {
  const [variants, setVariants] = useState(rules.recipe.variants);
  const [players, setPlayers] = useState(rules.recipe.players);
  const [bots, setBots] = useState(firstBots ?? againstBots());
  const [seed, setSeed] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => referee.warmUp(), []);
  const chosen: Rules = { ...rules, recipe: { ...rules.recipe, variants, players } };
  const base = useAnswer(() => previewOf(rules), []).value ?? first;
  const answer = useAnswer(() => previewOf(chosen), [variants, players]);
  const preview = answer.value ?? base;
  const isOwn = rules.files === null && files.value.has(rules.recipe.script);

  const count = players ?? preview?.players ?? 0;
  const seated = Array.from({ length: count }, (_, seat) => bots[Math.min(seat, bots.length - 1)] ?? null);
  const play = async (): Promise<boolean> => {
    const why = await start(chosen, bots, seed.trim() || null);
    setRefusal(why);
    return why === null;
  };
  const remix = async (): Promise<void> => {
    if (isOwn) return edit(rules.recipe.script);
    if (!(await play())) return;
    await act({ do: "remix" });
    tab.value = "edit";
  };
  const toggle = (name: string, isOn: boolean): void => {
    setVariants(isOn ? [...variants, name] : variants.filter((other) => other !== name));
    setPlayers(null);
    setRefusal(null);
  };
  const [fewest, most] = preview?.range ?? [0, 0];
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => String(fewest + more));
  const buttons = (
    <>
      <button type="submit" class="primary" autofocus>
        {t().play}
      </button>
      <button type="button" onClick={remix}>
        {isOwn ? t().edit : t().remix}
      </button>
      <StopButton />
      <Trouble text={refusal ?? answer.error} />
    </>
  );
  return (
    <Dialog title={preview?.title ?? rules.recipe.script} buttons={buttons} onSubmit={play}>
      <div class="introduction">
        <Thumbnail preview={preview} />
        <p>{preview?.about ?? base?.about}</p>
      </div>
      <div class="fields">
        {counts.length > 1 && (
          <Select
            label={t().players}
            value={String(count)}
            options={counts.map((each) => [each, each])}
            onChange={(each) => setPlayers(Number(each))}
          />
        )}
        {seated.map((bot, seat) => (
          <BotSelect
            key={seat}
            label={sentence(preview?.seats[seat] ?? "")}
            bot={bot}
            onChange={(name) => setBots(seated.map((old, other) => (other === seat ? name : old)))}
          />
        ))}
      </div>
      {base && base.variants.length > 0 && (
        <fieldset>
          <legend>{t().variants}</legend>
          {base.variants.map(([name, description]) => (
            <Check
              key={name}
              label={
                <>
                  {description} <code>+{name}</code>
                </>
              }
              checked={variants.includes(name)}
              onChange={(isOn) => toggle(name, isOn)}
            />
          ))}
        </fieldset>
      )}
      <details>
        <summary>{t().sameDeal}</summary>
        <label>
          {t().seed}
          <input inputMode="numeric" value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
      </details>
    </Dialog>
  );
}
