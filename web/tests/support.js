// The built page, opened from disk and offline.
import { test as plainTest, expect } from "@playwright/test";

export { expect };
export const address = new URL("../../build/page/nimber.html", import.meta.url);

export const test = plainTest.extend({
  page: async ({ page }, use) => {
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    await use(page);
  },
});

export const open = (page, view, fields = {}) =>
  page.goto(`${address}#${new URLSearchParams({ v: "2", view, ...fields })}`);
export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const status = (page) => page.locator("#status");

/** Types into the view's own field, and presses Enter. */
export async function enter(page, text) {
  await page.locator("section:visible textarea").fill(text);
  await page.keyboard.press("Enter");
}

export const latest = (page) => page.locator("#latest");
/** Opens a game between two people, so that nothing moves by itself. */
export const openForTwo = (page, text, fields = {}) =>
  open(page, "play", { text, level: "person", ...fields });

/** Plays by the hints until the game is over, and checks that each is marked on the board. */
export async function followHints(page, check = async () => {}) {
  await expect(status(page)).toHaveText("Your move.");
  while ((await status(page).textContent()) === "Your move.") {
    await button(page, "Hint").click();
    await expect(page.locator("#board .hinted")).not.toHaveCount(0);
    await check();
    const before = await latest(page).textContent();
    await button(page, "Play the hint").click();
    await expect(latest(page)).not.toHaveText(before);
    await expect(status(page)).toHaveText(/Your move|win/);
  }
  await expect(status(page)).toHaveText("You win!");
}
