// How boards are set up, drawn, marked and explained.
import { button, enter, expect, latest, open, openForTwo, status, test } from "./support.js";

const onBoard = (page, selector) => page.locator(`#board ${selector}`);
const labels = (spots) => spots.evaluateAll((all) => all.map((spot) => spot.ariaLabel));
const picked = (page) => page.locator("#picked");

for (const [game, rows, columns, clicks, text] of [
  ["Cram", 2, 3, ["1, column 3"], "cram ..x/..."],
  ["Node Kayles", 3, 3, ["2, column 2", "2, column 2"], "node-kayles 3x3"],
  ["Chomp", 3, 5, ["2, column 3", "2, column 4"], "chomp 5 4 2"],
  ["Ruler", 1, 4, ["1, column 2", "1, column 4"], "ruler THTH"],
  ["Turning Corners", 2, 2, ["2, column 2"], "turning-corners TT/TH"],
]) {
  test(`${text} is set up by clicking`, async ({ page }) => {
    await open(page, "play");
    await page.getByText("Draw a board").click();
    await page.locator("#editor-game").selectOption(game);
    if (rows > 1) await page.getByLabel("Rows").fill(String(rows));
    await page.getByLabel("Columns").fill(String(columns));
    for (const cell of clicks) await button(page, new RegExp(`^Set row ${cell},`)).click();
    await button(page, "Play this board").click();
    await expect(page.locator("#position")).toHaveValue(text);
    await expect(onBoard(page, ".cell")).toHaveCount(rows * columns);
  });
}

test("the editor takes over a typed board, whose rows may stand on lines", async ({ page }) => {
  for (const text of ["cram\n..x\n#..", "cram ..x\n# . ."]) {
    await open(page, "play", { text });
    await expect(page.locator("#rules")).toContainText("Cram ..x/x..");
  }
  await page.getByText("Draw a board").click();
  await button(page, /^Set row 2, column 1, now taken/).click();
  await expect(page.locator("#position")).toHaveValue("cram ..x/...");
});

test("a guess at a board is told how boards are written", async ({ page }) => {
  await open(page, "play");
  for (const [guess, advice] of [
    ["cram 4x5 without r1c1", "..x/..."],
    ["chomp ooo/oo", "5 5 3"],
    ["..x/...", "'cram ..x/...'"],
    ["HTTH", "'turtles HTTH'"],
  ]) {
    await enter(page, guess);
    await expect(page.locator("#play-error")).toContainText(advice);
  }
});

test("a preset has a graph with a cycle", async ({ page }) => {
  await open(page, "play", { why: "1" });
  await button(page, "A graph with a cycle").click();
  await expect(page.locator("#why")).toContainText("Play may loop");
});

test("dominoes lie on their two cells, and differ from holes", async ({ page }) => {
  await openForTwo(page, "cram ..x./....", { moves: "1_r1c1-r2c1 1_r2c2-r2c3" });
  await expect(onBoard(page, ".domino")).toHaveCount(2);
  await expect(onBoard(page, ".blocked")).toHaveCount(1);
  const last = await onBoard(page, ".domino.last").boundingBox();
  const cell = await button(page, /^Row 2, column 2/).boundingBox();
  expect(Math.abs(last.x - cell.x) + Math.abs(last.y - cell.y)).toBeLessThan(4);
  expect(Math.round(last.width / cell.width)).toBe(2);
  await expect(page.locator("#bar")).not.toContainText("leaving");
});

test("the last move and the hint are marked where they are made", async ({ page }) => {
  await openForTwo(page, "nim 3 4 5", { moves: "3-3" });
  await expect(page.getByRole("group", { name: "Heap 3" }).locator(".last")).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(onBoard(page, ".hinted")).toHaveAccessibleName(/^Take 4 from heap 2/);
  await openForTwo(page, "ruler TTTTTH", { moves: "1_4..6" });
  await expect(onBoard(page, ".cell.last")).toHaveCount(3);
  await openForTwo(page, "node-kayles 1-2 2-3 3-4 4-5", { moves: "1_1" });
  await expect(onBoard(page, ".vertex.last")).toHaveAccessibleName("Vertex 1, removed");
  await expect(onBoard(page, ".vertex.last")).toHaveCSS("text-decoration-line", "line-through");
});

test("Hackenbush shows each branch's value, and what its move leaves", async ({ page }) => {
  await open(page, "play", { text: "hackenbush 0-1 1-2 1-3 3-4 0-5" });
  await expect(onBoard(page, ".worth").first()).toBeHidden();
  await page.getByRole("switch").check();
  await expect(onBoard(page, ".worth:visible")).toHaveText(["value 5", "4", "1", "2", "1", "1"]);
  await expect(page.locator("#why")).toContainText("has the value 1 xor 1 = 0");
  await expect(page.locator("#why .ground")).toContainText("value 0");
  const why = await page.locator("#why").textContent();
  expect(why.indexOf("value")).toBe(why.indexOf("value g of a position"));
  expect(why.search(/xor/i)).toBe(why.indexOf("XOR of some numbers"));
});

test("a reason leads to the hint, and a lost board shows its replies", async ({ page }) => {
  await open(page, "play", { text: "wythoff 9 7", why: "1" });
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("leaving 4 7");
  await expect(page.locator("#why tr", { hasText: "4 7" })).toContainText("yes");
  await open(page, "play", { text: "chomp 3 2", why: "1" });
  await expect(page.locator("#why tr", { hasText: /^eat r1c3/ })).toContainText("eat r2c2");
  await open(page, "play", { text: "cram 4x4", why: "1" });
  await expect(page.locator("#why")).toContainText("The board is symmetric");
});

test("Ruler lights up a run, whether its ends or all its coins are clicked", async ({ page }) => {
  await openForTwo(page, "ruler TTHHTH");
  for (const place of [3, 6]) await button(page, new RegExp(`^Place ${place}`)).click();
  await expect(onBoard(page, ".lit")).toHaveCount(4);
  await page.reload();
  for (const place of [3, 4, 5, 6]) await button(page, new RegExp(`^Place ${place}`)).click();
  await page.getByRole("switch").check();
  await expect(page.locator("#why")).not.toBeEmpty();
  await button(page, "Make the move").click();
  await expect(latest(page)).toContainText("turn 3..6.");
});

test("no pick is dropped without a word", async ({ page }) => {
  await openForTwo(page, "kayles 5 5");
  await button(page, "Heap 1, pin 1").click();
  await expect(picked(page)).toHaveText(/^Picked: Take 1 from heap 1/);
  for (const name of ["Heap 1, pin 4", "Heap 2, pin 4"]) {
    await button(page, name).click();
    await expect(picked(page)).toContainText("only the last one is kept");
    expect(await labels(onBoard(page, ".lit"))).toEqual([name]);
  }
});

for (const twin of [0, 1, 2]) {
  test(`of three parallel edges, number ${twin + 1} is cut by its click`, async ({ page }) => {
    await openForTwo(page, "hackenbush 0-1 1-0 0-1 1-2");
    await onBoard(page, ".edge").nth(twin).click();
    await expect(status(page)).toHaveText("Player 2's move.");
    await page.reload();
    await expect(onBoard(page, ".edge.gone")).toHaveCount(1);
    await expect(onBoard(page, ".edge").nth(twin)).toHaveClass(/gone.*last/);
  });
}

for (const edges of ["0-1 1-2 0-3 3-4 1-5 5-6 0-5", "0-1 1-1 1-1 1-1 1-1"]) {
  test(`no edge's button hides another in ${edges}`, async ({ page }) => {
    await openForTwo(page, `hackenbush ${edges}`);
    await expect(onBoard(page, ".edge")).toHaveCount(edges.split(" ").length);
    for (const edge of await onBoard(page, ".edge").all())
      await edge.click({ trial: true, timeout: 5000 });
  });
}
