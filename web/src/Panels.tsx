// The tabs beside the board.

import type { JSX } from "preact";
import type { Scene } from "./engine/types";
import { ConsolePanel } from "./invent/ConsolePanel";
import { EditPanel } from "./invent/EditPanel";
import { RulesPanel } from "./invent/RulesPanel";
import { type Tab, tab } from "./navigation";
import { GamePanel } from "./play/GamePanel";
import { SharePanel } from "./share/SharePanel";
import { JudgePanel } from "./study/JudgePanel";
import { TestPanel } from "./study/TestPanel";
import { t } from "./words";

const PANELS: Record<Tab, (props: { scene: Scene }) => JSX.Element | null> = {
  game: GamePanel,
  rules: RulesPanel,
  edit: EditPanel,
  test: TestPanel,
  judge: JudgePanel,
  console: ConsolePanel,
  share: SharePanel,
};

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Panels({ scene }: { scene: Scene | null }): JSX.Element {
  const tabs = scene ? (Object.keys(PANELS) as Tab[]) : ["edit" as const];
  const current = tabs.includes(tab.value) ? tab.value : "edit";
  const Panel = PANELS[current];
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    const next = step && tabs.at((tabs.indexOf(current) + step) % tabs.length);
    if (!next) return;
    tab.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="panels" data-tab={current}>
      <div role="tablist" aria-label={t().tools} onKeyDown={onKeyDown}>
        {tabs.map((name) => (
          <button
            type="button"
            role="tab"
            key={name}
            id={`tab-${name}`}
            aria-selected={name === current}
            aria-controls="panel"
            tabIndex={name === current ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {t().tabs[name]}
          </button>
        ))}
      </div>
      <div id="panel" role="tabpanel" aria-labelledby={`tab-${current}`} tabIndex={0}>
        {current === "edit" ? <EditPanel /> : scene && <Panel scene={scene} />}
      </div>
    </div>
  );
}
