// The built page, opened from disk and offline. It needs build/page and build/tests.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const address = new URL("../../build/page/nimber.html", import.meta.url);
const program = fileURLToPath(new URL("../../build/tests/nimber", import.meta.url));

const open = (page, link = "") => page.goto(`${address}${link}`);
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const status = (page) => page.locator("#status");

async function solve(page, text) {
  await page.getByLabel("Position, as on the command line").fill(text);
  await page.keyboard.press("Enter");
}

async function move(page, name) {
  await button(page, name).click();
  await expect(page.locator("#notes")).toContainText(/^You /);
}

test.beforeEach(({ page }) => {
  page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
});

test("it is one file under 3 MB", () => {
  expect(statSync(address).size).toBeLessThan(3_000_000);
});

test("a whole game, won by following the hints", async ({ page }) => {
  await open(page);
  await expect(status(page)).toHaveText("Your move.");
  while ((await status(page).textContent()) === "Your move.") {
    await button(page, "Hint").click();
    const hint = await page.locator(".hint").textContent();
    await move(page, hint.slice("Hint: ".length, -1));
    await expect(page.locator(".hint")).toHaveCount(0);
    await expect(status(page)).toHaveText(/Your move|win/);
  }
  await expect(status(page)).toHaveText("You win!");
});

test("a lost game shows the slip, and undo takes it back", async ({ page }) => {
  await open(page, "#v=1&view=play&text=take:1..3+5");
  await move(page, "Take 2 from heap 1, leaving 3");
  await expect(status(page)).toHaveText("I win.");
  await expect(page.locator(".slip")).toContainText("would have won: take 1 from heap 1");
  await button(page, "Undo").click();
  await expect(page.locator(".stone")).toHaveCount(5);
});

test("by keyboard alone, with the reasons shown", async ({ page }) => {
  await open(page);
  await expect(status(page)).toHaveText("Your move.");
  await expect(page.locator("#why")).toBeHidden();
  await page.getByRole("switch", { name: "Show why" }).press("Space");
  await expect(page.locator("#why")).toContainText("nim-sum, 2");
  await button(page, "New game").focus();
  for (const key of ["Tab", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#notes")).toContainText(
    "You take 2 from heap 1, leaving 1 4 5.I take",
  );
  await expect(page.locator("#why")).not.toContainText("nim-sum, 2");
  await expect(status(page)).toBeFocused();
});

test("pins, the queen, a list and a typed move", async ({ page }) => {
  await open(page);
  await button(page, "Kayles").first().click();
  for (const pin of [7, 8]) await button(page, `Heap 1, pin ${pin}`).click();
  await move(page, "Take the picked pins");
  await expect(page.locator("#notes")).toContainText("leaving 6 3.");

  await button(page, "Wythoff").first().click();
  await move(page, "Take 4 from heap 1 and 4 from heap 2, leaving 5 3");

  await open(page, "#v=1&view=play&text={n -> n/2 if n>0} 9 %2B nim 10^20");
  await expect(button(page, /^Turn heap 1 from 9 into 4/)).toBeVisible();
  await page.getByLabel("Another move").fill("2 10^20");
  await move(page, "Move");
  await expect(page.locator("#notes")).toContainText("leaving 9 + 0.");
});

test("a solve, and a bad rule", async ({ page }) => {
  await open(page, "#v=1&view=solve");
  await solve(page, "take:1..3 21");
  await expect(page.locator("#solve-result")).toContainText("Take 1 from heap 1, leaving 20");
  await expect(page.locator("#solve-result")).toContainText("21 = 5 * 4 + 1");
  await solve(page, "'n -> n-*2' 5");
  await expect(page.locator("#solve-error")).toContainText(/column 8: expected[^]*\^/);
  await expect(page.locator("#solve-result")).toBeHidden();
});

test("a long run can be cancelled", async ({ page }) => {
  await open(page, "#v=1&view=solve");
  await solve(page, "officers 10^9 --time-limit 0");
  await button(page, "Cancel").click();
  await expect(page.locator("#solve-error")).toHaveText("Cancelled.");
  await solve(page, "4 4");
  await expect(page.locator("#solve-result")).toContainText("The second player wins.");
});

test("exploring a game", async ({ page }) => {
  await open(page, "#v=1&view=explore&text=kayles&heaps=30");
  await expect(page.locator(".strip li")).toHaveCount(31);
  await expect(page.locator("#explore-result")).toContainText("Proved: period 12 from heap 71");
  expect(await page.locator("img").evaluate((plot) => plot.naturalWidth)).toBeGreaterThan(0);
});

test("a shared link leads to the position as it stands", async ({ page, context }) => {
  await open(page);
  await button(page, "Marienbad").click();
  await move(page, "Take 2 from heap 4, leaving 1 3 5 5");
  await expect(page.locator("#notes")).toContainText("I take");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(status(other)).toHaveText("Your move.");
  await expect(other.locator("#rules")).toHaveText(await page.locator("#rules").textContent());
  await expect(other.locator("#rules")).toContainText("misère");
});

test("a link of version 1 still opens, whole", async ({ page }) => {
  await open(page, "#v=1&view=play&text=nim+2+2&first=computer&level=random&misere=1&why=1");
  await expect(page.locator("#notes")).toContainText("I take");
  await expect(page.getByLabel("Level")).toHaveValue("random");
  await expect(page.locator("#why")).toContainText("misère");
});

test("a link is only text", async ({ page }) => {
  await open(page, "#v=1&view=solve&text=<img src=x onerror=alert(1)>");
  await expect(page.locator("#solve-error")).toContainText("<img");
  await expect(page.locator("img")).toHaveCount(0);
  await open(page, "#v=99&view=solve");
  await expect(page.locator("#notice")).toContainText("newer nimber");
});

test("the page and the command line give the same JSON", async ({ page }) => {
  await open(page, "#v=1&view=solve");
  for (const line of [
    "3 4 5",
    "1 1 1 --misere",
    "10^9999 2**61-1 '[7, 8]'",
    "kayles 10^100 + take:2,5,7 10^50 --moves 3",
    "kayles 9 11 --misere --length",
    "wythoff 165580140 267914296",
    "euclid 25 7 + fibonacci:3 20 + moore:2 3 5 6 + staircase 0 2 1",
    "lasker 2^40 + take-all-but:2,3,7 10^18 + 0.3F 50",
    "officers 50000 + grundy 100000 + 0.007 5000",
    "take:squares 100000 5",
    "'n -> n-1; [n/2]*K if n>0 and n%2==0' 4294 --let K=3",
    "'(a,b) -> (a/3,b) if a>0; (a,b/5) if b>0' 10^18 2^33",
    "2 3 --brute-force",
  ]) {
    const expected = spawnSync("sh", ["-c", `"$0" ${line} --json`, program]).stdout.toString();
    expect(expected).toContain("winner");
    await solve(page, line);
    await expect(page.locator("#solve-json")).toHaveText(expected);
  }
});
