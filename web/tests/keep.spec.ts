import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import {
  button,
  copyLink,
  downloaded,
  folder,
  holds,
  move,
  native,
  openScript,
  PAGE,
  RACE,
  ROOT,
  rewrite,
  showTab,
  sitAt,
  test,
  type,
  upload,
} from "./support";

const HOOKED = `${RACE.replace("Race", "Гонка с очками")}rhai "очки.rhai"\nafter turn pay { score prize(number of it) }\n`;
const HOOK = { "очки.rhai": "fn prize(number) { number * 10 }" };

test("a script and its game survive a reload and a crash", async ({ page, context }) => {
  await openScript(page, "race.game", RACE);
  await type(page, "bot 2 off", "a1-a2");
  await page.reload();
  await holds(page, "a2", "red 1");
  await move(page, "a4", "a3");
  await page.goto("chrome://crash").catch(() => undefined);
  const next = await context.newPage();
  await next.goto(PAGE);
  await next.locator(".kept button").first().click();
  await holds(next, "a3", "blue 1");
});

test("two tabs share edits, and neither loses its moves to the other", async ({ page, context }) => {
  await openScript(page, "race.game", RACE);
  await type(page, "bot 2 off", "a1-a2");
  const other = await context.newPage();
  await other.goto(page.url());
  await move(other, "a4", "a3");
  await move(page, "b4", "c3");
  await showTab(other, "edit");
  await rewrite(other, RACE.replace("Race", "Renamed"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Renamed");
  await Promise.all([page.reload(), other.reload()]);
  await holds(page, "c3", "blue 2");
  await holds(other, "a3", "blue 1");
});

for (const [trouble, sabotage] of Object.entries({
  "does not let the page store": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  "storage is full": () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`when the browser ${trouble}, the page says so and offers the work`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await openScript(page, "race.game", RACE);
    await holds(page, "a1", "red 1");
    await expect(page.locator(".storage")).toContainText(trouble);
    await button(page, "Download my work").click();
    expect(String(await downloaded(page, button(page, "Download: race.game")))).toBe(RACE);
  });
}

test("a file as Notepad saved it is read, and comes back byte for byte", async ({ page }) => {
  const saved = Buffer.from(`\ufeff${RACE.replace("Race", "Бег").replaceAll("\n", "\r\n")}`, "utf16le");
  await openScript(page, "бег.game.txt", saved);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Бег");
  await showTab(page, "share");
  expect(await downloaded(page, button(page, "Download the script"))).toEqual(saved);
  await upload(page, { "photo.png": Buffer.from("89504e470d0a1a0a", "hex") });
  await expect(page.locator(".status")).toContainText("picture");
});

test("a save of the command line opens, hooks and all", async ({ page }) => {
  const cwd = folder({ "race.game": HOOKED, ...HOOK });
  native(["play", "race.game"], { cwd, input: "b1-b2\nsave kept.json\n" });
  await page.goto(PAGE);
  await upload(page, { "kept.json": readFileSync(join(cwd, "kept.json")) });
  await holds(page, "b2", "red 2");
  await expect(page.locator(".near .score")).toHaveText("score 20");
});

test("a link carries a script and its position, and overwrites nothing of its reader's", async ({
  page,
  browser,
}) => {
  await openScript(page, "гонка.game", HOOKED, HOOK);
  await type(page, "bot 2 off", "b1-b2");
  const link = await copyLink(page);
  const reader = await (await browser.newContext()).newPage();
  await openScript(reader, "гонка.game", RACE, { "очки.rhai": "// моё" });
  await reader.goto(link);
  await expect(reader.getByRole("heading", { level: 1 })).toContainText("Гонка с очками");
  await reader.reload();
  await expect(reader.locator(".near .score")).toHaveText("score 20");
  await showTab(reader, "edit");
  await button(reader, "Remix to edit").click();
  await expect(reader.locator(".verdict-line")).toContainText("No errors");
  await holds(reader, "b2", "red 2");
  await showTab(reader, "share");
  await expect(reader.locator(".file-list li")).toHaveCount(4);
  expect(String(await downloaded(reader, button(reader, "Download: гонка.game")))).toBe(RACE);
  expect(String(await downloaded(reader, button(reader, "Download: очки.rhai")))).toBe("// моё");
});

test("a game saved as a page of its own opens straight on its board", async ({ page, browser }) => {
  await openScript(page, "race.game", HOOKED, HOOK);
  await type(page, "bot 2 off", "b1-b2");
  await showTab(page, "share");
  const own = await downloaded(page, button(page, "Save as a page of its own"));
  const reader = await (await browser.newContext()).newPage();
  await reader.goto(pathToFileURL(join(folder({ "own.html": own }), "own.html")).href);
  await holds(reader, "b2", "red 2");
  await move(reader, "a4", "a3");
  await reader.reload();
  await holds(reader, "a3", "blue 1");
});

test("a damaged, oversized or later link gets a clear refusal", async ({ page }) => {
  await sitAt(page, "game12");
  const link = await copyLink(page);
  const bomb = deflateRawSync(Buffer.alloc(30 << 20)).toString("base64url");
  for (const [address, refusal] of [
    [link.slice(0, -9), "damaged or cut short"],
    [`${PAGE}#v1=${"A".repeat(200_000)}`, "too large for a link"],
    [`${PAGE}#v1=%E0%A4%A`, "damaged or cut short"],
    [`${PAGE}#v1=${bomb}`, "too large for a link"],
    [link.replace("#v1=", "#v2="), "later opennum"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(refusal);
  }
});

test("a link and stored work of version 1 open", async ({ page }) => {
  const { link, storage } = JSON.parse(readFileSync(join(ROOT, "web/tests/fixtures/version-1.json"), "utf8"));
  await page.goto(`${PAGE}#${link}`);
  await expect(page.locator(".near .score")).toHaveText("score 20");
  await page.evaluate((items) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
  }, storage);
  await page.goto("about:blank");
  await page.goto(PAGE);
  await page.locator(".kept button").first().click();
  await holds(page, "b2", "red 2");
  await showTab(page, "edit");
  await expect(page.locator(".verdict-line")).toContainText("No errors");
});
