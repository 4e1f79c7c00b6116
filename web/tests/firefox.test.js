// A whole game and a short tour, in the system's Firefox.
import { button, enter, expect, followHints, open, status, test } from "./support.js";

test("playing, going back, solving and exploring", async ({ page }) => {
  await open(page, "play", { text: "chomp 3x4" });
  await button(page, /^Eat r2c3/).click();
  await expect(page.locator("#latest")).toContainText("I eat");
  await button(page, "Solve").click();
  await enter(page, "officers 20000");
  await expect(page.locator("#solve-result")).toContainText("The first player wins.");
  await page.evaluate("history.go(-2)");
  await expect(status(page)).toBeVisible();
  await button(page, "Explore").click();
  await expect(page.locator("#pattern")).toContainText("Proved: period 7");
});

test("a whole game of Cram", async ({ page }) => {
  await open(page, "play", { text: "cram 3x4" });
  await followHints(page);
  await expect(page.locator(".domino")).not.toHaveCount(0);
});
