// Every shipped game is played to its end through the board, and the native engine must agree with all of it.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, downloaded, folder, native, openScript, PAGE, ROOT, showTab, test, type } from "./support";

const GAMES = ["scripts", "examples"]
  .flatMap((name) => readdirSync(join(ROOT, name)))
  .flatMap((file) => /^(?!library)(.+)\.game$/.exec(file)?.[1] ?? []);

// Hundreds of positions are painted in each game, and a small window is painted sooner.
test.use({ viewport: { width: 360, height: 400 } });

/** Taps whatever the page marks, at random. It runs inside the page, since a game takes hundreds of taps. */
function playOut(page: Page) {
  return page.evaluate(async () => {
    let state = 12345;
    const any = (choices: NodeListOf<HTMLElement>) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length];
    };
    const channel = new MessageChannel();
    const tick = () =>
      new Promise((resolve) => {
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      });
    let taps = 0;
    while (!document.querySelector(".status[data-over]")) {
      const table = document.querySelector('.table[aria-busy="false"]');
      const marked = table?.querySelectorAll<HTMLElement>(
        '.cover button, [data-mark]:not([data-mark="idle"], [aria-pressed="true"])',
      );
      if (table?.querySelector(".notice.trouble"))
        throw new Error(table.querySelector(".notice")?.textContent);
      if (marked?.length) {
        const going = table?.querySelectorAll<HTMLElement>('[data-mark="target"]');
        const hasChosen = table?.querySelector('[aria-pressed="true"]') && going?.length;
        any(hasChosen && taps % 4 > 0 ? going : marked)?.click();
        taps++;
        await tick();
      } else {
        await new Promise((resolve) => setTimeout(resolve, 2));
      }
    }
    return taps;
  });
}

async function agreesWithNative(page: Page) {
  await type(page, "history", "position");
  const told = await page.getByRole("log").textContent();
  await showTab(page, "share");
  const cwd = folder({ "game.json": await downloaded(page, button(page, "Download the saved game")) });
  const natively = native([], { cwd, input: "load game.json\nhistory\nposition\n" });
  const fromLastHeading = (text: string) => text.slice(text.lastIndexOf(", seed 7)")).trim();
  expect(fromLastHeading(told ?? "")).toMatch(/^, seed 7\)\n1\. /);
  expect(fromLastHeading(told ?? "")).toBe(fromLastHeading(natively));
}

for (const game of GAMES) {
  test(`${game} is played to its end, as the native engine plays it`, async ({ page }) => {
    await page.goto(`${PAGE}#game12`);
    await type(
      page,
      ...["bot 2 random", "new whist", "bot 3 random", "bot 4 random"],
      `new ${game} --seed 7`,
    );
    await showTab(page, "judge");
    expect(await playOut(page)).toBeGreaterThan(0);
    await expect(button(page, "Rematch")).toBeVisible();
    await agreesWithNative(page);
  });
}

test("a new game with holes, twelve seats, a die, a marker and named choices is played by people", async ({
  page,
}) => {
  const script = `game "Crowd"
    board 16 x 16 without g7..j10
    players 12
    marker last
    counter fuel = 1 for each player
    pile hand for each player, seen by owner
    deal start { each player { scatter seat over empty  add 1..2 to my hand } }
    before turn throw { roll 1..3 }
    move walk { my cards go step straights exactly rolled to empty  do set last to origin }
    move spend { pick one of my hand  do remove picked from my hand  score picked }
    move aim { pick one of straights  if fuel > 0  do subtract 1 from fuel }
    move rest { do score 1 }
    turn (walk or spend or aim) then (rest or pass)
    end time { when turn_number > 14  the highest score wins }`;
  await openScript(page, "crowd.game", script);
  await type(page, ...Array.from({ length: 12 }, (_, seat) => `bot ${seat + 1} off`), "new --seed 7");
  await expect(page.locator("[data-square]")).toHaveCount(240);
  await expect(page.locator(".seat")).toHaveCount(12);
  await playOut(page);
  await agreesWithNative(page);
});
