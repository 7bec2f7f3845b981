import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "../engine/types";
import { isOwn, rules } from "../play/table";
import { Check } from "../ui/controls";
import { t } from "../words";
import { RulesText } from "./RulesText";

export function RulesPanel({ scene }: { scene: Scene }): JSX.Element {
  // The descriptions in a script that is being edited may not have kept up with it.
  const [isGenerated, setIsGenerated] = useState(isOwn.value);
  return (
    <>
      <h2>{scene.title}</h2>
      {rules.value && <RulesText rules={rules.value} isGenerated={isGenerated} />}
      <Check label={t().generatedOnly} checked={isGenerated} onChange={setIsGenerated} />
    </>
  );
}
