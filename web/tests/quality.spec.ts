import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import {
  BUILT,
  button,
  copyLink,
  downloaded,
  holds,
  move,
  openScript,
  PAGE,
  PHONE,
  RACE,
  settled,
  showTab,
  sitAt,
  test,
  type,
} from "./support";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function isAccessible(page: Page, screen: string) {
  const found = await page.evaluate(`${AXE}; axe.run({ resultTypes: ["violations"] })`);
  const violations = found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect.soft(violations, screen).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen)
    .toBeLessThanOrEqual(0);
}

for (const setting of [
  { locale: "en-GB", colorScheme: "light", viewport: { width: 1366, height: 768 } },
  { locale: "ru-RU", colorScheme: "dark", viewport: PHONE },
] as const) {
  test.describe(`${setting.locale}, ${setting.colorScheme}, ${setting.viewport.width} px`, () => {
    test.use(setting);

    test("every screen passes axe and fits the width", async ({ page }) => {
      await page.goto(PAGE);
      await expect(page.locator("html")).toHaveAttribute("lang", setting.locale.slice(0, 2));
      await expect(page.locator("html")).toHaveAttribute("data-theme", setting.colorScheme);
      await expect(page.locator('[data-game="whist"] svg')).toBeVisible();
      await isAccessible(page, "gallery");
      await page.locator('[data-game="game18"]').click();
      await isAccessible(page, "new game");
      await page.keyboard.press("Escape");
      await page.locator(".welcome .primary").click();
      await isAccessible(page, "menus");
      await page.locator("dialog .primary").click();
      await expect(page.locator(".told h3").first()).toBeVisible();
      await isAccessible(page, "edit");
      await type(page, "auto random 4", "record trial");
      for (const tab of ["console", "game", "rules", "test", "share", "judge"]) {
        await showTab(page, tab);
        await isAccessible(page, tab);
      }
      await page.locator("#panel [type=number]").fill("2");
      await page.locator("#panel .primary").click();
      await expect(page.locator(".report")).toBeVisible();
      await isAccessible(page, "verdict");
      await type(page, "bot 2 off", "new whist");
      await isAccessible(page, "cover");
      await page.locator(".cover button").click();
      await settled(page);
      await isAccessible(page, "hand");
    });
  });
}

test("the language and the theme can be switched, and stay so", async ({ page }) => {
  await sitAt(page, "game12", "e2-e3");
  await button(page, "Switch between light and dark").click();
  await button(page, "Русский").click();
  await holds(page, "e3", "9 красных");
  await page.reload();
  await expect(page.locator(".headline")).toHaveText("Ходят синие");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a stranger's words stay text on every screen, in a link and in a page of its own", async ({ page }) => {
  const words = "</title></script><img src=x onerror=alert(1)>";
  const script = `${RACE.replace('"Race"', `"${words}"`)}about "${words}"\nvariant odd "${words}" { change reach = king }\n`;
  await openScript(page, "<img src=x>.game", script);
  await page.goto(await copyLink(page));
  await expect(page.getByRole("heading", { level: 1 })).toContainText(words);
  await showTab(page, "rules");
  await expect(page.locator("#panel h2")).toHaveText(words);
  await showTab(page, "share");
  expect(String(await downloaded(page, button(page, "Save as a page of its own")))).not.toContain("<img");
  await page.goto(`${PAGE}#<img src=x onerror=alert(1)>`);
  await expect(page.getByRole("alert")).toContainText("<img");
  await expect(page.locator(".tile").first()).toContainText(words);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the page is under 5 MB, and its policy allows no network and no other script", () => {
  expect(statSync(BUILT).size).toBeLessThan(5_000_000);
  const policy = /Content-Security-Policy" content="([^"]*)/.exec(readFileSync(BUILT, "utf8"))?.[1];
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^']+' 'wasm-unsafe-eval';/);
  expect(policy).not.toMatch(/unsafe-inline|https?:|\*|connect-src/);
});

test("a worker that hangs is stopped, and the game goes on", async ({ page }) => {
  await sitAt(page, "game12", "e2-e3");
  await page.locator(".console textarea").fill("hint best:60000");
  await page.keyboard.press("Enter");
  await button(page, "This is slow. Stop").click();
  await expect(page.locator(".status")).toContainText("Nothing was lost");
  await move(page, "e7", "e6");
  await holds(page, "e3", "red 9");
  await holds(page, "e6", "blue 8");
});

test("a worker that is exhausted is replaced, and the game goes on", async ({ page }) => {
  await sitAt(page, "game12", "e2-e3");
  // No script within the limits is known to do this, so the next reply throws as a full stack would.
  await page.workers()[0].evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new RangeError("Maximum call stack size exceeded");
    };
  });
  await button(page, "Hint").click();
  await expect(page.locator(".status")).toContainText("more time or memory");
  await move(page, "e7", "e6");
  await holds(page, "e3", "red 9");
  await holds(page, "e6", "blue 8");
});
