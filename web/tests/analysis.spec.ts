import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  button,
  downloaded,
  folder,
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

/** Red moves first, and so is more often the first to six points. */
const LOPSIDED = `game "Sprint"
board 4 x 4
deal start { each player puts 1 on own a1 }
move small { do score 1 }
move bold { do roll 0..4  score rolled }
end enough { win when score >= 6 }
`;

test("play is recorded, a change of rules shows as a diff, and accepting it passes here and natively", async ({
  page,
}) => {
  await openScript(page, "race.game", RACE);
  await type(page, "bot 2 off", "play a1-a2, a4-a3");
  await showTab(page, "test");
  await button(page, "Record this game").click();
  await expect(page.locator(".badge")).toHaveText("✓ passed");
  await showTab(page, "edit");
  const changed = RACE.replace("1..2 on own a1..b1", "1..3 on own a1..c1");
  await rewrite(page, changed);
  await showTab(page, "test");
  await button(page, "Run all").click();
  await expect(page.locator(".badge")).toHaveText("≠ changed");
  await expect(page.locator("ins").first()).toContainText("B3");
  await button(page, "Accept").click();
  await button(page, "Run all").click();
  await expect(page.getByText("1 of 1 passed.")).toBeVisible();
  await showTab(page, "share");
  const files: Record<string, Buffer> = {};
  for (const name of ["race.game", "race.play", "race.snap"]) {
    files[name] = await downloaded(page, button(page, `Download: ${name}`));
  }
  expect(native(["test"], { cwd: folder(files) })).toContain("1 passed");
});

test("the command line's scenarios and snapshots pass, and a false claim fails", async ({ page }) => {
  await sitAt(page, "game12");
  await showTab(page, "test");
  const shipped = ["game18.game", "game18.play", "game18.snap"].map((name) => [
    name,
    readFileSync(join(ROOT, "scripts", name)),
  ]);
  await upload(page, { ...Object.fromEntries(shipped), "wrong.play": "new game12\nexpect legal e2-e5\n" });
  await expect(page.locator(".cm-content")).toBeVisible();
  await showTab(page, "test");
  await button(page, "Run all").click();
  await expect(page.locator(".badge")).toHaveText(["✓ passed", "✗ failed"]);
  await expect(page.locator(".scenarios")).toContainText("wrong.play:2");
});

test("judge charts its progress and can be stopped, while the board stays playable", async ({ page }) => {
  await sitAt(page, "game12");
  await showTab(page, "judge");
  await button(page, /Is it fair/).click();
  await expect(page.locator(".live .dot").first()).toBeVisible();
  await type(page, "e2-e3");
  await expect(page.getByRole("log")).toContainText("9 goes from e2 to e3");
  await showTab(page, "judge");
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped before a verdict")).toBeVisible();
  await expect(page.locator(".live .dot").first()).toBeVisible();
});

test("judge finds a lopsided game, and a repair by tune is applied with a click", async ({ page }) => {
  await openScript(page, "sprint.game", LOPSIDED);
  await showTab(page, "judge");
  await page.getByLabel("Seconds").fill("5");
  await button(page, /Is it fair/).click();
  await expect(page.locator(".verdict")).toContainText(/red/i);
  await expect(page.locator(".report .lengths")).toBeVisible();
  await button(page, "Русский").click();
  await expect(page.locator(".verdict")).toContainText(/красны/i);
  await button(page, "English").click();
  await page.getByLabel("Seconds").fill("10");
  await button(page, /Find a repair/).click();
  await button(page, "Apply and play").first().click({ timeout: 90_000 });
  await expect(page).toHaveURL(/#sprint-fair\.game$/);
  await expect(page.locator(".cm-content")).toContainText('extends "sprint.game"');
});

test("the print kit is the command line's, byte for byte", async ({ page }) => {
  await page.goto(`${PAGE}#game12`);
  await showTab(page, "share");
  const kit = await downloaded(page, button(page, "Download the PDF"));
  const cwd = folder();
  native(["print", "game12", "--out", "kit.pdf"], { cwd });
  expect(kit.equals(readFileSync(join(cwd, "kit.pdf")))).toBe(true);
});
