import { execFileSync } from "node:child_process";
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
    await page.getByLabel("Formula, in").fill(formula);
    await page.keyboard.press("Enter");
    await expect(page.locator("#formula-result")).toContainText(verdict);
  }
  await page.reload();
  await expect(page.locator("#formula-result")).toContainText("Proved.");
});

test("a time-out keeps the rows that were found", async ({ page }) => {
  await open(page, "explore", { text: "n -> n-k for k in 1..n --time-limit 0.2", heaps: "10^6" });
  await expect(page.locator("#explore-rules")).toContainText("only the first");
  await expect(page.locator(".strip li")).toHaveCount(240);
  await expect(button(page, "Give it more time").first()).toBeVisible();
});

const found = (page) => page.locator("#found");
const verdict = (page) => page.locator("#formula-result");

test("the formula is shown as proved, and its Python is right", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "explore", { text: "n -> n-1; n-3; n-4", heaps: "20" });
  await expect(found(page)).toContainText("Proved, for every size.");
  await button(page, "Copy as Python").click();
  await expect(found(page)).toContainText("Copied.");
  const python = await page.evaluate("navigator.clipboard.readText()");
  const program = `${python}\nprint(*[n for n in range(21) if lost(n)], sep=", ", end="")`;
  const lost = execFileSync("python3", ["-c", program]).toString();
  expect(lost).toBe("0, 2, 7, 9, 14, 16");
  await expect(page.locator("#losing")).toHaveText(lost);
  await button(page, "Find one for the Grundy value").click();
  await expect(found(page)).toContainText("The Grundy value is");
  await page.reload();
  await expect(found(page)).toContainText("The Grundy value is");
});

test("bags and words have a table, and a formula that is not called proved", async ({ page }) => {
  await open(page, "explore", {
    text: "{x,*R} -> {k,*R} for k in 1..x-1; {*R}",
    heaps: "3",
    length: "3",
  });
  await expect(page.locator("#losing")).toHaveText("(1 1), (2 2), (3 3), (1 2 3)");
  await expect(found(page).locator(".headline")).toContainText(
    "seems to be lost exactly when xor(A)==0",
  );
  await expect(found(page)).toContainText("Not proved.");
  await expect(page.locator("#explore-rules")).toContainText("The XOR of some numbers");
  await open(page, "explore", { text: '(*L, "X", *R) -> (*L,*R); letters "XO"', length: "2" });
  await expect(page.locator("#losing")).toHaveText("O, OO, XX");
});

test("a formula is judged against the game in the field, and outlasts a new range", async ({
  page,
}) => {
  await open(page, "explore", { text: "take:1..3" });
  await page.getByLabel("Formula, in").fill("n%3==0");
  await page.getByLabel("Game or rule").fill("take:1..2");
  await button(page, "Prove or refute").click();
  await expect(verdict(page)).toContainText("Proved.");
  await page.getByLabel("Heaps up to").fill("9");
  await button(page, "Show").click();
  await expect(page.locator(".strip li")).toHaveCount(10);
  await expect(verdict(page)).toContainText("Proved.");
});

test("a refutation gives the true value, and a mistyped formula spares the rest", async ({
  page,
}) => {
  await open(page, "explore", { text: "kayles", claim: "value", formula: "n%4" });
  await expect(verdict(page)).toContainText("At 4 the formula says 0, but the value is 1.");
  await open(page, "explore", { text: "take:1..3", formula: "n%%4" });
  await expect(verdict(page).locator("mark")).toHaveText("%");
  await expect(page.getByLabel("Formula, in")).toHaveValue("n%%4");
  await expect(pattern(page)).toContainText("period 4");
  await expect(found(page)).toContainText("n%4==0");
});
