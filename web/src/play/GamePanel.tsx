// The moves so far, who plays each seat, and the rarer things to do with a game.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../engine/types";
import { BotSelect, NewGame } from "../gallery/NewGame";
import { prefer, settings } from "../store/settings";
import { Check } from "../ui/controls";
import { confirm, showDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { sentence, t } from "../words";
import { Emblem } from "./Seats";
import { NOTHING } from "./selection";
import { isTurnedByHand } from "./TableView";
import { command, isOwn, isSettingUp, lookAt, past, rules, selection } from "./table";

function newGame(scene: Scene): void {
  const played = rules.peek();
  if (!played) return;
  const source = isOwn.peek() ? { ...played, files: null } : played;
  showDialog(<NewGame rules={source} bots={scene.seats.map((seat) => seat.bot)} />);
}

function setUp(): void {
  past.value = null;
  selection.value = NOTHING;
  isSettingUp.value = true;
  scrollTo({ top: 0 });
}

export function GamePanel({ scene }: { scene: Scene }): JSX.Element {
  const mayEnd = scene.turn !== null && scene.at === scene.length && scene.seats.some((seat) => !seat.bot);
  const resign = async (): Promise<unknown> =>
    (await confirm(t().reallyResign, t().resign)) && command("resign");
  return (
    <>
      <div class="buttons">
        <button type="button" onClick={() => newGame(scene)}>
          {t().newGame}
        </button>
        <button type="button" disabled={!mayEnd} onClick={resign}>
          {t().resign}
        </button>
        {scene.seats.length > 1 && (
          <button type="button" disabled={!mayEnd} onClick={() => command("agree")}>
            {t().offerDraw}
          </button>
        )}
        <button type="button" onClick={setUp}>
          {t().setUp}
        </button>
      </div>
      <History scene={scene} />
      <h2>{t().players}</h2>
      <div class="fields">
        {scene.seats.map((seat, index) => (
          <BotSelect
            key={index}
            label={sentence(seat.name)}
            bot={seat.bot}
            onChange={(bot) => command("bot", `${index + 1} ${bot ?? "off"}`, { isQuiet: true })}
          />
        ))}
      </div>
      <Check
        label={t().showTargets}
        checked={!settings.value.hidesTargets}
        onChange={(shows) => prefer({ hidesTargets: !shows })}
      />
      <Check
        label={t().turnBoard}
        checked={isTurnedByHand.value}
        onChange={(on) => (isTurnedByHand.value = on)}
      />
    </>
  );
}

function History({ scene }: { scene: Scene }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { at, length, record } = scene;
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [at]);
  const skipped = length - record.length;
  const ways = [
    ["first", 0],
    ["previous", at - 1],
    ["next", at + 1],
    ["last", length],
  ] as const;
  return (
    <>
      <div class="heading-row">
        <h2>{t().moves}</h2>
        {ways.map(([name, to]) => {
          const isIdle = to === at || to < 0 || to > length;
          return (
            <button
              type="button"
              key={name}
              aria-label={t().stepping[name]}
              aria-disabled={isIdle}
              onClick={() => isIdle || lookAt(to)}
            >
              <Icon name={name} />
            </button>
          );
        })}
      </div>
      {length === 0 && <p class="quiet">{t().noMoves}</p>}
      <ol class="history" ref={list}>
        {record.map(([seat, text], index) => {
          const number = skipped + index + 1;
          return (
            <li key={number}>
              <button
                type="button"
                tabIndex={number === Math.max(at, skipped + 1) ? 0 : -1}
                aria-current={number === at || undefined}
                onClick={() => lookAt(number)}
              >
                <small>{number}</small> <Emblem seat={seat} letter={scene.seats[seat]?.letter ?? ""} />
                <span class="unseen">{scene.seats[seat]?.name}</span> {text === "?" ? t().inSecret : text}
              </button>
            </li>
          );
        })}
      </ol>
      <ul class="events">
        {scene.news.at(-1)?.events.map((event, index) => (
          <li key={index}>
            <Prose text={sentence(event)} />
          </li>
        ))}
      </ul>
    </>
  );
}
