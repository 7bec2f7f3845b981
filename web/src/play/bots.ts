// Lets seated bots move, one at a time, so that each move can be seen.

import { computed, effect } from "@preact/signals";
import { isCalm } from "./animate";
import { act, isPaused, isSettingUp, past, pending, scene } from "./table";

const PAUSE = 550;
const PAUSE_WHILE_ARRANGING = 90;

export const isBotsTurn = computed(() => {
  const now = scene.value;
  return now !== null && now.turn !== null && Boolean(now.seats[now.turn]?.bot);
});

/** A bot's move would take the place of those that were taken back. */
export const botsWait = computed(
  () => isPaused.value || isSettingUp.value || past.value !== null || (scene.value?.ahead ?? 0) > 0,
);

export function letBotsGoOn(): void {
  isPaused.value = false;
  past.value = null;
  void act({ do: "bot" });
}

/** Returns what stops it. */
export function driveBots(): () => void {
  return effect(() => {
    if (!isBotsTurn.value || botsWait.value || pending.value > 0) return undefined;
    const pause = isCalm() ? 0 : scene.value?.isArranging ? PAUSE_WHILE_ARRANGING : PAUSE;
    const timer = setTimeout(() => act({ do: "bot" }), pause);
    return () => clearTimeout(timer);
  });
}
