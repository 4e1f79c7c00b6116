import { readFileSync } from "node:fs";
import { button, expect, open, test } from "./support.js";

const pattern = (page) => page.locator("#pattern");

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a handout: the lists in full, the picture, the CSV and the print", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "explore", { text: "take:1..3", heaps: "1000" });
  await expect(page.locator("#explore-result")).toContainText("The first 240 of 1,001 heaps");
  await expect(page.locator("#losing")).toHaveText(/^0, 4, 8, .*, 996, 1000$/);
  expect(await saved(page, "Save the picture")).toMatch(/^<svg(?![^]*dark)[^]*<\/svg>$/);
  expect(await saved(page, "Download CSV")).toMatch(/^heap,value,winner\n[^]*\n1000,0,second\n$/);
  await button(page, "Copy the values").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe("0,1,2,3,".repeat(250) + "0");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator("img:visible")).toHaveCount(1);
});

test("losing pairs, and a period without the engine's details", async ({ page }) => {
  await open(page, "explore", { text: "wythoff", heaps: "5" });
  await expect(page.locator("#losing")).toHaveText("(0, 0), (1, 2), (2, 1), (3, 5), (5, 3)");
  await open(page, "explore", { text: "kayles" });
  await expect(pattern(page)).toContainText("Proved: period 12 from heap 71");
  await expect(pattern(page)).not.toContainText(/rare|mask/);
});

test("misère play has no period, and a fault beyond the range is none", async ({ page }) => {
  await open(page, "explore", { text: "take:1..3", misere: "1" });
  await expect(pattern(page)).toContainText("There is no period");
  await open(page, "explore", { text: "n -> n-1; n-2-1/(n-50)", heaps: "20" });
  await expect(pattern(page)).toContainText("No pattern is known");
  await expect(page.locator("#explore-error")).toBeEmpty();
});

test("a rule's pattern is proved, and a formula can be tried and shared", async ({ page }) => {
  await open(page, "explore", { text: "n -> n-1; n-2" });
  await expect(pattern(page)).toContainText("Proved.");
  for (const [formula, verdict] of [
    ["n%4==0", "Refuted."],
    ["n%3==0", "Proved."],
  ]) {
    await page.getByLabel("Formula").fill(formula);
    await page.keyboard.press("Enter");
    await expect(page.locator("#formula-result")).toContainText(verdict);
  }
  await page.reload();
  await expect(page.locator("#formula-result")).toContainText("Proved.");
});

test("a time-out keeps the rows that were found", async ({ page }) => {
  await open(page, "explore", { text: "n -> n-k for k in 1..n --time-limit 0.2", heaps: "10^6" });
  await expect(page.locator(".slip")).toContainText("only the first");
  await expect(page.locator(".strip li")).toHaveCount(240);
  await expect(button(page, "Give it more time").first()).toBeVisible();
});
