// The rules in force, as prose.

import type { JSX } from "preact";
import { aide } from "../engine/client";
import type { Rules, Section, Span } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { lights } from "../play/table";
import { Trouble } from "../ui/controls";
import { Prose } from "../ui/Prose";

const DEEPEST = 6;

function isLit(rule: Span | null): boolean {
  return lights.value.some((light) => JSON.stringify(light.rule) === JSON.stringify(rule));
}

function Sections({ sections }: { sections: Section[] | undefined }): JSX.Element {
  return (
    <div class="rules">
      {sections?.map(({ heading, paragraphs }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {paragraphs.map(({ depth, text, rule }, index) => (
            <p key={index} class={isLit(rule) ? "lit" : undefined} data-depth={Math.min(depth, DEEPEST)}>
              <Prose text={text} />
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}

/** `isGenerated` leaves out the author's descriptions, which an edit may have made untrue. */
export function RulesText({ rules, isGenerated }: { rules: Rules; isGenerated: boolean }): JSX.Element {
  const { value, error } = useAnswer(
    () => aide.ask("prose", { rules, generated: isGenerated }),
    [rules, isGenerated],
  );
  return (
    <>
      <Trouble text={error} />
      <Sections sections={value} />
    </>
  );
}
