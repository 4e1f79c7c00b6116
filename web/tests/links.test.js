import { address, button, enter, expect, latest, open, status, test } from "./support.js";

test("a link is the game that was set, and reload keeps its undo", async ({ page, context }) => {
  await open(page, "play");
  await page.getByLabel("Who starts").selectOption("computer");
  await enter(page, "take:1,3,4 20");
  await button(page, "Take 1 from heap 1, leaving 15").click();
  await expect(latest(page)).toContainText("leaving 15.I take");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#play textarea")).toHaveValue("take:1,3,4 20");
  await expect(other.getByLabel("Who starts")).toHaveValue("computer");
  await expect(other.locator(".stone")).toHaveCount(14);
  await other.reload();
  await button(other, "Undo").click();
  await expect(other.locator(".stone")).toHaveCount(16);
});

test("a link of version 2 still opens, with its review", async ({ page }) => {
  await page.goto(
    `${address}#v=2&view=play&text=kayles+4+%2B+chomp+2x2&first=you&level=person&moves=1-1.2+2_r2c2`,
  );
  await expect(latest(page)).toContainText("Player 2: eat r2c2 in term 2.");
  await page.goto(`${address}#v=2&view=play&text=take:1..3+5&moves=1-3+1-0`);
  await expect(page.locator(".slip")).toContainText("would have won: take 1 from heap 1");
});

test("links of version 1 still open, whole", async ({ page }) => {
  await page.goto(
    `${address}#v=1&view=play&text=nim+2+2&first=computer&level=random&misere=1&why=1`,
  );
  await expect(latest(page)).toContainText("I take");
  await expect(page.getByLabel("Opponent")).toHaveValue("random");
  await expect(page.locator("#why")).toContainText("misère");
  await page.goto(`${address}#v=1&view=solve&text=4%0A4`);
  await expect(page.locator("#solve-result .verdict")).toHaveText(["The second player wins."]);
  await page.goto(`${address}#v=1&view=explore&text=kayles&heaps=30`);
  await expect(page.locator(".strip li")).toHaveCount(31);
});

test("half-typed text and a typo stay out of the link, and spare the game", async ({ page }) => {
  await open(page, "play", { text: "nim 3 4 5", moves: "1-1 2-3" });
  await page.locator("#play textarea").fill("kayl");
  await page.getByRole("switch", { name: "Show why" }).check();
  await expect(page).toHaveURL(/text=nim\+3\+4\+5&.*why=1/);
  await button(page, "New game").click();
  await expect(page.locator("#play-error")).toContainText("is not a game");
  await expect(page).toHaveURL(/text=nim\+3\+4\+5&.*moves=1-1\+2-3/);
  await expect(page.locator(".stone")).toHaveCount(9);
});

test("Back and Forward go through views, presets and questions", async ({ page }) => {
  await page.goto(address.href);
  await expect(status(page)).toHaveText("Your move.");
  await button(page, "Kayles").click();
  await expect(page.locator(".pin")).toHaveCount(11);
  await button(page, "Solve").click();
  await enter(page, "4 4");
  const verdict = page.locator("#solve-result .verdict");
  await expect(verdict).toContainText("second");
  await page.goBack();
  await expect(verdict).toContainText("first");
  await page.goBack();
  await expect(page.locator(".pin").first()).toBeVisible();
  await page.goBack();
  await expect(page.locator(".stone")).toHaveCount(12);
  for (let step = 0; step < 3; step++) await page.goForward();
  await expect(verdict).toContainText("second");
});

test("a link is only text, and a damaged one says so", async ({ page }) => {
  await open(page, "solve", { text: "<img src=x onerror=alert(1)>" });
  await expect(page.locator("#solve-error")).toContainText("<img");
  await expect(page.locator("img")).toHaveCount(0);
  await open(page, "play", { moves: "1-2 1-7" });
  await expect(page.locator("#play-error")).toContainText("Move 2 of this link cannot be played");
  await page.goto(`${address}#v=99&view=solve`);
  await expect(page.locator("#notice")).toContainText("newer nimber");
});
