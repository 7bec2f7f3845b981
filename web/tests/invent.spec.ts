import { expect } from "@playwright/test";
import { firstScript, MENUS, USUAL } from "../src/invent/firstScript";
import { en } from "../src/words/en";
import { ru } from "../src/words/ru";
import {
  button,
  folder,
  holds,
  move,
  native,
  openScript,
  PAGE,
  RACE,
  rewrite,
  showTab,
  sitAt,
  square,
  test,
  type,
} from "./support";

test("a good edit takes effect and keeps the game, and a broken one leaves it playable", async ({ page }) => {
  await openScript(page, "race.game", RACE);
  await type(page, "bot 2 off", "a1-a2");
  await showTab(page, "edit");
  await rewrite(page, RACE.replace("step forward", "knight"));
  await expect(page.locator(".status")).toContainText("a1-a2");
  await holds(page, "a1", "red 1");
  await rewrite(page, RACE.replace("step forward", "queen"));
  await holds(page, "a2", "red 1");
  await expect(page.locator(".status")).not.toContainText("no longer legal");
  await expect(page.locator(".told")).toContainText("any number of squares");
  await rewrite(page, RACE.replace("step forward", "quen"));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("quen");
  await expect(page.locator(".faults")).toContainText("queen");
  await move(page, "b4", "b2");
  await holds(page, "b2", "blue 2");
  await page.reload();
  await holds(page, "b2", "blue 2");
  await rewrite(page, RACE.replace("step forward", "queen").replace("Race", "Mended"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Mended");
});

test("the editor colours, completes, explains, and lights the rule that allowed or refused a move", async ({
  page,
}) => {
  await openScript(page, "race.game", RACE);
  await expect(page.locator(".token-opener").first()).toHaveText("game");
  await page.locator(".cm-content").getByText("capturing").hover();
  await expect(page.locator(".cm-tooltip .word-help")).toContainText("capturing");
  await type(page, "bot 2 off", "position R1 a1, R2 d1, B2 b2");
  await showTab(page, "edit");
  await move(page, "a1", "b2");
  await expect(page.locator(".cm-line.lit")).toContainText("move capture");
  await expect(page.locator(".cm-line.lit .lit-part")).toContainText("card > target");
  await expect(page.locator(".told .lit").first()).toBeVisible();
  await move(page, "a1", "a2");
  await expect(page.locator(".cm-line.lit")).toContainText("move advance");
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type("let far_reach = kni");
  await page.getByRole("option", { name: "knight" }).click();
  await expect(page.locator(".cm-line").last()).toHaveText("let far_reach = knight");
});

test("a script that never worked opens in the editor, and gets its board once it does", async ({ page }) => {
  await openScript(page, "race.game", RACE.replace("board 4 x 4", ""));
  await expect(page.locator(".faults")).toContainText("board");
  await rewrite(page, RACE);
  await holds(page, "a1", "red 1");
});

test("a built-in game is remixed in mid-game", async ({ page }) => {
  await sitAt(page, "game12+queen", "e2-e6");
  await showTab(page, "edit");
  await button(page, "Remix to edit").click();
  await expect(page).toHaveURL(/#my-game12\.game\+queen$/);
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.insertText("after turn pay { score 5 }");
  await expect(page.locator(".near .score")).toHaveText("score 5");
  await holds(page, "e6", "red 9");
});

test("the menus write a game that can be played at once", async ({ page }) => {
  await page.goto(PAGE);
  await button(page, "Invent a game").click();
  await page.getByLabel("Title").fill('Кони "в" поле');
  await page.getByLabel("Board").selectOption("5");
  await page.getByLabel("Cards").selectOption("ordered");
  await page.getByLabel("Movement").selectOption("knight");
  await button(page, "Create").click();
  await move(page, "a1", "b3");
  await expect(page.locator(".cm-content")).toContainText("let reach = knight");
  await expect(page.locator(".last-steps")).toContainText("1 goes from a1 to b3");
  expect(decodeURI(page.url())).toContain("#кони-в-поле.game");
});

test("every two answers of the menus make a script with no error or warning", () => {
  const options = Object.entries(MENUS).map(([menu, answers]) =>
    Object.keys(answers).map((answer) => [menu, answer]),
  );
  // Seven is prime and no menu is longer, so these 49 rows hold every pair.
  const scripts = Array.from({ length: 49 }, (_, row) => {
    const answers = options.map((all, menu) => all[((Math.floor(row / 7) + menu * row) % 7) % all.length]);
    return [
      `${row}.game`,
      firstScript("Trial", { ...USUAL, ...Object.fromEntries(answers) }, row % 2 ? ru : en),
    ];
  });
  const cwd = folder(Object.fromEntries(scripts));
  const input = scripts.map(([game]) => `${JSON.stringify({ cmd: "check", game })}\n`).join("");
  const replies = native(["engine"], { cwd, input }).trim().split("\n");
  expect(replies.map((reply) => JSON.parse(reply).diagnostics)).toEqual(scripts.map(() => []));
});

test("a position is set up by hand", async ({ page }) => {
  await page.goto(`${PAGE}#game12`);
  await button(page, "Set up a position").click();
  await button(page, "Clear the board").click();
  await holds(page, "e2", "empty");
  await page.getByLabel("Number").fill("0");
  await move(page, "a1");
  await page.getByLabel("Owner").selectOption("blue");
  await move(page, "h8", "h1");
  await square(page, "h8").dragTo(square(page, "b2"));
  await holds(page, "h8", "empty");
  await page.getByLabel("Take cards off instead").check();
  await move(page, "h1");
  await button(page, "Done").click();
  await move(page, "a1", "b2");
  await expect(page.locator(".status")).toContainText("Red wins");
});

test("the console takes the prompt's commands in both languages, and completes them", async ({ page }) => {
  await sitAt(
    page,
    "game12",
    "почему e2-e4",
    "eval count(my cards)",
    "change reach = queen",
    "export fast",
    "hint best:20",
  );
  await expect(page.getByRole("log")).toContainText(/e2-e4 is not legal.*\n16\n.*best:20 would play/s);
  await page.locator(".console textarea").fill("new game12+qu");
  await button(page, "queen").click();
  await expect(page.locator(".console textarea")).toHaveValue("new game12+queen ");
  await type(page, "new fast.game");
  await move(page, "e2", "e6");
  await holds(page, "e6", "red 9");
});
