import { expect } from "@playwright/test";
import {
  button,
  holds,
  move,
  PAGE,
  PHONE,
  settled,
  showTab,
  sitAt,
  square,
  status,
  test,
  type,
} from "./support";

test("two taps start a game against a bot, which answers a move", async ({ page }) => {
  await page.goto(PAGE);
  await page.getByRole("button", { name: /Capture the zero/ }).click();
  await button(page, "Play").click();
  await holds(page, "e2", "red 9");
  await move(page, "e2", "e3");
  await holds(page, "e3", "red 9");
  await expect(page.locator(".history li")).toHaveCount(2);
  await expect(status(page)).toContainText("Your move");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Go on playing" })).toBeVisible();
});

test("the address names a game and its variants, and a wrong one is refused", async ({ page }) => {
  await page.goto(`${PAGE}#game12+queen`);
  await move(page, "e2", "e6");
  await expect(page.locator(".history li").first()).toContainText("e2-e6");
  await page.goto(`${PAGE}#game12+quen`);
  await expect(page.getByRole("alert")).toContainText("queen");
});

test("targets show unless that help is off, and a card can be dragged", async ({ page }) => {
  await sitAt(page, "game12");
  await square(page, "e2").click();
  await expect(page.locator('[aria-label$="possible move"]')).toHaveCount(3);
  await showTab(page, "game");
  await page.getByLabel("Show where cards can go").uncheck();
  await expect(page.locator(".board [data-mark]")).toHaveCount(0);
  await square(page, "d2").dragTo(square(page, "c3"));
  await holds(page, "c3", "red 8");
});

test("an illegal try says why, and threats and a hint are shown on the board", async ({ page }) => {
  await sitAt(page, "game12", "position R0 a1, R5 d4, B9 d5, B3 e5, B0 h8");
  await move(page, "d4", "d5");
  await expect(status(page)).toContainText("5 cannot take 9: 5 is not larger, and they share no digit");
  await button(page, "Threats").click();
  await expect(status(page)).toContainText("d5-d4: takes 5 on d4");
  await expect(page.locator(".arrow")).toHaveCount(1);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Try [a-h]\d-/);
});

test("history is stepped through, undone and redone; a resignation ends the game, and a rematch begins one", async ({
  page,
}) => {
  await sitAt(page, "game12", "play e2-e3, e7-e6, e3-e4");
  await showTab(page, "game");
  await button(page, "One move back").click();
  await holds(page, "e3", "red 9");
  await button(page, "To the start").click();
  await holds(page, "e2", "red 9");
  await button(page, "Back to the game").click();
  await button(page, "Undo").click();
  await holds(page, "e4", "empty");
  await button(page, "Redo").click();
  await holds(page, "e4", "red 9");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(status(page)).toContainText("Red wins");
  await button(page, "Rematch").click();
  await holds(page, "e2", "red 9");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a capture is animated, and a combination shows its reading", async ({ page }) => {
    await sitAt(page, "game12", "position R0 a1, R20 d4, B9 d5, B0 h8");
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        document.body.dataset.flown = this.textContent;
        return animate.apply(this, how);
      };
    });
    await move(page, "d4", "d5");
    await expect(page.locator("body")).toHaveAttribute("data-flown", "20");
    await expect(square(page, "d5").locator(".ghost")).toHaveText("9");
    await type(
      page,
      "after turn bonus { score count(formed) }",
      "position R0 a1, R11 c4, R2 d4, R13 e3, B0 h8",
    );
    await move(page, "e3", "e4");
    await expect(page.locator(".reading")).toHaveText(["1", "2", "3"]);
  });
});

test("people who share a screen pass it behind a cover, and the document holds no other seat's cards", async ({
  page,
}) => {
  await sitAt(page, "whist");
  const hand = async () => {
    await button(page, "Show my cards").click();
    await expect(page.locator(".hand .slot")).toHaveCount(13);
    return page.locator(".hand .sign").allTextContents();
  };
  const exposed = async (cards: string[]) => {
    const html = await page.locator("#app").innerHTML();
    return cards.filter((card) => new RegExp(`(?<![0-9])${card}`).test(html));
  };
  const reds = await hand();
  await type(page, "moves");
  expect(await exposed(reds)).toEqual(reds);
  await page.locator('.hand [data-mark="playable"]').first().click();
  await expect(page.locator(".cover")).toContainText("blue");
  expect(await exposed(reds)).toEqual([reds[0]]);
  const covered = await page.locator("#app").innerHTML();
  const blues = await hand();
  expect(blues.filter((card) => covered.includes(card))).toEqual([]);
  expect(await exposed(reds)).toEqual([reds[0]]);
  await button(page, "Undo").click();
  await expect(page.locator(".cover")).toContainText("red");
  expect(await exposed(blues)).toEqual([]);
});

test("a game is started and played by keyboard alone", async ({ page }) => {
  await page.goto(PAGE);
  await expect(page.locator('[data-game="game12"] svg')).toBeVisible();
  const tabTo = async (selector: string) => {
    for (
      let presses = 0;
      presses < 20 && (await page.locator(`${selector}:focus`).count()) === 0;
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
  };
  await tabTo('[data-game="game12"]');
  await page.keyboard.press("Enter");
  await expect(button(page, "Play")).toBeFocused();
  await page.keyboard.press("Enter");
  await holds(page, "a2", "red 3");
  await tabTo("[data-square]");
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(page.locator(".history li").first()).toContainText("b2-b3");
  await expect(square(page, "b3")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a card is laid by two taps", async ({ page }) => {
    await sitAt(page, "hidden-armies");
    await button(page, "Show my cards").tap();
    await button(page, "flag").tap();
    await square(page, "a1").tap();
    await settled(page);
    await holds(page, "a1", "red flag, face down");
  });
});
