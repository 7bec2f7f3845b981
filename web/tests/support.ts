import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BUILT = join(ROOT, "web/dist/opennum.html");
export const PAGE = pathToFileURL(BUILT).href;
export const PHONE = { width: 360, height: 740 };
const NATIVE = process.env.OPENNUM ?? join(ROOT, "target/debug/opennum");

/** Every test fails on an uncaught error, a breach of the content policy or a use of the network. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function folder(files: Record<string, string | Buffer> = {}) {
  const path = mkdtempSync(join(tmpdir(), "opennum-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}

export function native(args: string[], { input = "", cwd = folder() } = {}) {
  return execFileSync(NATIVE, args, { input, cwd, encoding: "utf8", env: { OPENNUM_HOME: cwd } });
}

export const square = (page: Page, name: string) => page.locator(`[aria-label^="${name},"]`);
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const status = (page: Page) => page.locator(".status");
export const showTab = (page: Page, name: string) => page.locator(`#tab-${name}`).click();
export const settled = (page: Page) => expect(page.locator(".table")).toHaveAttribute("aria-busy", "false");

export async function holds(page: Page, name: string, card: string) {
  await expect(square(page, name)).toHaveAttribute("aria-label", new RegExp(`^${name}, ${card}(,|$)`));
}

export async function move(page: Page, ...squares: string[]) {
  for (const name of squares) await square(page, name).click();
  await settled(page);
}

/** Types commands at the console, and leaves it open. */
export async function type(page: Page, ...lines: string[]) {
  await showTab(page, "console");
  await page.locator(".console textarea").fill(lines.join("\n"));
  await page.keyboard.press("Enter");
  await settled(page);
}

/** A game for people alone. */
export async function sitAt(page: Page, game: string, ...lines: string[]) {
  await page.goto(`${PAGE}#game12`);
  await type(page, "bot 2 off", `new ${game} --seed 1`, ...lines);
}

export async function upload(page: Page, files: Record<string, string | Buffer>) {
  const given = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(content),
  }));
  await page.locator("input[type=file]").setInputFiles(given);
}

export async function openScript(page: Page, name: string, text: string | Buffer, others = {}) {
  await page.goto(PAGE);
  await upload(page, { ...others, [name]: text });
  await expect(page.locator(".cm-content")).toBeVisible();
}

export async function rewrite(page: Page, text: string) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function downloaded(page: Page, trigger: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path());
}

export async function copyLink(page: Page) {
  await showTab(page, "share");
  await button(page, "Copy a link").click();
  return page.getByLabel("Link", { exact: true }).inputValue();
}

export const RACE = `game "Race" ru "Гонка"
board 4 x 4
deal start { each player puts 1..2 on own a1..b1 }
let reach = step forward
move advance { my cards go reach to empty }
move capture { my cards go reach capturing enemy cards  if card > target }
end through { win when any my cards on far rank }
end stall { draw when stalled }
`;
