import { button, expect, open, status, test } from "./support.js";

const latest = (page) => page.locator("#latest");

test("a whole game, won by following the hints", async ({ page }) => {
  await open(page, "play", { why: "1" });
  await expect(page.locator("#why")).toContainText("You must move, and you can force a win.");
  while ((await status(page).textContent()) === "Your move.") {
    await button(page, "Hint").click();
    await button(page, "Play the hint").click();
    await expect(page.locator(".hint")).toHaveCount(0);
    await expect(status(page)).toHaveText(/Your move|win/);
  }
  await expect(status(page)).toHaveText("You win!");
  await expect(page.locator("#why")).toContainText("You made the last one, and that wins.");
});

test("a slip is shown with its position and reason, and can be tried again", async ({ page }) => {
  await open(page, "play", { text: "take:1..3 5" });
  await button(page, "Take 2 from heap 1, leaving 3").click();
  await expect(status(page)).toHaveText("I win.");
  await expect(page.locator("#review .stone")).toHaveCount(5);
  await expect(page.locator("#review")).toContainText("5 = 1 * 4 + 1");
  await button(page, "Try again from there").click();
  await expect(page.locator("#board .stone")).toHaveCount(5);
});

test("a lost start is explained, and the computer offers to take it", async ({ page }) => {
  await open(page, "play", { text: "nim 2 2", misere: "1", moves: "1-0 2-1 2-0" });
  await expect(page.locator(".slip")).toContainText("the start was lost");
  await expect(page.locator("#review")).toContainText("I can force a win");
  await button(page, "Let the computer start").click();
  await expect(latest(page)).toContainText("I take");
  await expect(page.getByLabel("Last move loses").first()).toBeChecked();
});

test("the computer says when it could not find its move, until the next one", async ({ page }) => {
  await open(page, "play", { text: "cram 9x10 --time-limit 0.2", moves: "1_r1c1-r1c2" });
  await expect(latest(page)).toContainText("I could not find my best move");
  await button(page, "Undo").click();
  await expect(latest(page)).not.toContainText("could not find");
});

test("a drawn game is called a draw", async ({ page }) => {
  await open(page, "play", { text: "graph:1-0,5-5,5-1 5" });
  await expect(latest(page)).toContainText("is a draw");
});

for (const [text, clicks, told] of [
  ["kayles 11", ["Heap 1, pin 7", "Heap 1, pin 8", "Make the move"], "leaving 6 3."],
  ["wythoff 9 7", [/^Take 4 from heap 1 and 4 /], "leaving 5 3."],
  ["chomp 3x4", [/^Eat r2c3/], "leaving 4 2 2."],
  ["cram 2x3", [/^Row 2, column 1/, /^Row 1, column 1/], "leaving x../x..."],
  ["turtles HTTH", [/^Place 4/, /^Place 2/, "Make the move"], "leaving 1 2."],
  ["ruler TTTH", [/^Place 2/, /^Place 4/, "Make the move"], "leaving 2 3."],
  [
    "turning-corners 2 3 2 2",
    [/^Row 1, column 1/, /^Row 2, column 3/, "Make the move"],
    "1 1 1 3 2 1 2 2.",
  ],
  ["graph:1-2,2-1,2-3 1 2", [/^Vertex 2/, /^Vertex 1/], "move token 2 from 2 to 1"],
  ["node-kayles 1-2 2-3 3-4", [/^Pick 1/], "leaving 3-4."],
  ["hackenbush 0-1 2-1 0-3", [/^Cut 2-1/], "leaving 0-1 0-3."],
  ["{n -> n/2 if n>0} 9", [/^Turn heap 1 from 9 into 4/], "leaving 4."],
]) {
  test(`two people click to play ${text}`, async ({ page }) => {
    await open(page, "play", { text, level: "person" });
    for (const name of clicks) await button(page, name).click();
    await expect(latest(page)).toContainText(told);
    await expect(status(page)).toHaveText("Player 2's move.");
  });
}

test("misère play ends when its box is cleared", async ({ page }) => {
  await open(page, "play", { text: "nim 1 1", misere: "1" });
  await expect(page.locator("#rules")).toContainText("The last move loses");
  await page.getByLabel("Last move loses").first().uncheck();
  await expect(page.locator("#rules")).toContainText("The last move wins");
  await expect(page).not.toHaveURL(/misere/);
});

test("any split of a large heap can be typed, as the page says", async ({ page }) => {
  await open(page, "play", { text: "grundy 200" });
  await page.getByLabel(/type the heap and what it becomes, as in 1 -> /).fill("1 -> 77 123");
  await page.keyboard.press("Enter");
  await expect(latest(page)).toContainText("leaving 77 123.I split");
});

test("a game goes on past 100 heaps", async ({ page }) => {
  const moves = Array.from({ length: 121 }, (_, i) => `${i + 1}-1.${998 - 2 * i}`).join(" ");
  await open(page, "play", { text: "kayles 1000", moves });
  await expect(latest(page)).toContainText("I take");
  await expect(status(page)).toHaveText("Your move.");
});

test("a game goes on after Cancel", async ({ page }) => {
  await open(page, "play", { text: "officers 10^8 --time-limit 3", moves: "1-99999999" });
  await expect(status(page)).toHaveText("My move…");
  await button(page, "Cancel").click();
  await button(page, "Go on").click();
  await expect(status(page)).toHaveText("Your move.");
});

test("arrow keys follow the board, and the focus stays in place", async ({ page }) => {
  await open(page, "play", { text: "nim 3 4 5" });
  await expect(status(page)).toHaveText("Your move.");
  await button(page, "New game").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(latest(page)).toContainText("You take 4 from heap 3, leaving 3 4 1.I take");
  await expect(page.getByRole("group", { name: "Heap 3" }).getByRole("button")).toBeFocused();
});

test("on a phone, pins keep one line and a hint is in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "play", { text: "kayles 30 9 9 9 9 9 9 9 9 9" });
  await button(page, "Heap 1, pin 1").click();
  const tops = await page
    .locator(".pins")
    .first()
    .locator(".pin")
    .evaluateAll((pins) => pins.map((pin) => pin.offsetTop));
  expect(new Set(tops).size).toBe(1);
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Heap 1, pin 1")).toBeInViewport();
  expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBe(360);
});

test("a rule on words is played from its list of moves, and by a link", async ({ page }) => {
  const text = '{(*L,"++",*R) -> [(*L),(*R)]} +++++ ++';
  await open(page, "play", { text, moves: '1.1_+++\'"" 1.3_""\'""' });
  await button(page, /^Turn \+\+\+ into "" "\+"/).click();
  await expect(status(page)).toHaveText("You win!");
});
