import { button, expect, followHints, latest, open, openForTwo, status, test } from "./support.js";

test("a whole game, won by following the hints", async ({ page }) => {
  await open(page, "play", { why: "1" });
  await expect(page.locator("#why")).toContainText("You must move, and you can force a win.");
  await followHints(page);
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
  ["chomp 3x4", [/^Eat r2c3/], "eat r2c3."],
  ["cram 2x3", [/^Row 2, column 1/, /^Row 1, column 1/], "cover r1c1-r2c1."],
  ["turtles HTTH", [/^Place 4/, /^Place 2/, "Make the move"], "turn 2,4."],
  ["ruler TTTH", [/^Place 2/, /^Place 4/, "Make the move"], "turn 2..4."],
  [
    "turning-corners 2 3 2 2",
    [/^Row 1, column 1/, /^Row 2, column 3/, "Make the move"],
    "turn r1c1-r2c3.",
  ],
  ["graph:1-2,2-1,2-3 1 2", [/^Vertex 2/, /^Vertex 1/], "move token 2 from 2 to 1"],
  ["node-kayles 1-2 2-3 3-4", [/^Pick 1/], "pick 1."],
  ["hackenbush 0-1 2-1 0-3", [/^Cut 2-1/], "cut 2-1."],
  ["{n -> n/2 if n>0} 9", [/^Turn heap 1 from 9 into 4/], "leaving 4."],
  [`'(*L,"++",*R) -> [(*L),(*R)]' +++++`, [/item 2:/, /item 3:/, "Make the move"], 'into "+" ++.'],
  ["'(*L,x,x,*R) -> (*L,*R)' 1 1 1 2 2", [/item 3:/, /item 2:/, "Make the move"], "into 1 2 2."],
  ["'{x,y,*R} -> {x+y,*R}' 2 2 2 5", [/item 3:/, /item 1:/, "Make the move"], "into 2 4 5."],
  ["'(m,{x,*R}) -> (x,{*R}) if x>=m' 2 1 2 3", [/item 2:/, "Make the move"], "into 2 {1 3}."],
  ["'{x,*R} -> {k,*R} for k in 1..x-1' 3 4", [/item 2:/, /into 2 3$/], "into 2 3."],
  [`'(*L,"++",*R) -> [(*L),(*R)]' +++++`, [/item 5:/, /item 4:/, "Make the move"], 'into +++ "".'],
  ["'{x,y,*R} -> {x-1,y-1,*R}' 1 2 3", [/item 2:/, /item 3:/, /into 1 1 2$/], "into 1 1 2."],
  ["graph:1-2,2-3 1 2", [/^Vertex 2/, /^Vertex 1/, /^Vertex 2/], "token 1 from 1 to 2"],
  ['{(*L,"X",*R) -> (*L,*R); letters "XO"} XOX', [/item 3:/, "Make the move"], "into XO."],
  [
    `'(*L,"++",*R) -> (*L,"--",*R)' --++-++`,
    [/item 3:/, /item 4:/, "Make the move"],
    "into -----++.",
  ],
]) {
  test(`two people click ${clicks.join(" ")} in ${text}`, async ({ page }) => {
    await openForTwo(page, text);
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
  await page.getByText("Draw a board").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(latest(page)).toContainText("You take 4 from heap 3, leaving 3 4 1.I take");
  await expect(page.getByRole("group", { name: "Heap 3" }).getByRole("button")).toBeFocused();
});

test("a rule on words is played from its list of moves, and by a link", async ({ page }) => {
  const text = '{(*L,"++",*R) -> [(*L),(*R)]} +++++ ++';
  await open(page, "play", { text, moves: '1.1_+++\'"" 1.3_""\'""' });
  await button(page, /^Turn \+\+\+ into "" "\+"/).click();
  await expect(status(page)).toHaveText("You win!");
});

test("a double click on a listed move, a stone or a hint plays one turn", async ({ page }) => {
  await openForTwo(page, "{n -> n-1; n-2} 9");
  await button(page, /^Turn heap 1 from 9 into 8/).dblclick({ delay: 150 });
  await expect(status(page)).toHaveText("Player 2's move.");
  await button(page, "Hint").click();
  await button(page, "Play the hint").dblclick({ delay: 150 });
  await expect(page).toHaveURL(/moves=1-8\+1-6$/);
});

test("grouped digits are not taken for a heap and an amount", async ({ page }) => {
  await openForTwo(page, "nim 2000");
  await page.locator("#typed").fill("1,500");
  await page.keyboard.press("Enter");
  await expect(page.locator("#advice")).toContainText("type '1500', or '1 500'");
  await expect(status(page)).toHaveText("Player 1's move.");
});

for (const text of [
  "take:5..90 1000",
  "take-all-but:1 100",
  "euclid 1000 7",
  "staircase 5 100 3",
  "kayles 10^200",
  "{(a,b) -> (a,k) for k in 0..b-1} 50 50",
  "nim 3 + {{x,*R} -> {k,*R} for k in 1..x-1} 400",
]) {
  test(`the example of a typed move is legal in ${text}`, async ({ page }) => {
    await openForTwo(page, text);
    await expect(page.locator("#typing")).toContainText("as in");
    const help = await page.locator("#typing").textContent();
    await page.locator("#typed").fill(help.split("as in ")[1]);
    await page.keyboard.press("Enter");
    await expect(page.locator("#bar")).toContainText(/Player 2's move|Which one|One of these/);
  });
}

test("an example leaves 'Last move loses' ticked", async ({ page }) => {
  await open(page, "play", { misere: "1" });
  await button(page, "Kayles").click();
  await expect(page.locator("#rules")).toContainText(/Kayles.*The last move loses/);
});

test("the focus goes on when its control disappears", async ({ page }) => {
  const press = async (name) => {
    await button(page, name).focus();
    await page.keyboard.press("Enter");
  };
  await open(page, "play", { text: "kayles 11" });
  await press("Hint");
  await press("Play the hint");
  await expect(page.locator("#board button:focus")).toHaveCount(1);
  await open(page, "play", { text: "take:1..3 5", moves: "1-3 1-0" });
  await press("Try again from there");
  await expect(status(page)).toHaveText("Your move.");
  await expect(page.locator("#game :focus")).toHaveCount(1);
  await open(page, "solve", { text: "grundy 300000 --time-limit 0.001" });
  await press("Give it more time");
  await expect(page.locator(".verdict:visible")).toContainText("first player wins");
  await expect(page.locator("#solve :focus")).toHaveCount(1);
});
