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
