// It needs build/tests too.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { address, button, enter, expect, open, status, test } from "./support.js";

const program = fileURLToPath(new URL("../../build/tests/nimber", import.meta.url));
const result = (page) => page.locator("#solve-result");

test("it is one file under 3 MB", () => {
  expect(statSync(address).size).toBeLessThan(3_000_000);
});

test("a solve, a note, and a fault that is marked in its rule", async ({ page }) => {
  await open(page, "solve", { text: "take:1..3 21" });
  await expect(result(page)).toContainText("Take 1 from heap 1, leaving 20");
  await expect(result(page)).toContainText("21 = 5 * 4 + 1");
  await enter(page, "'n -> n-1 or n-2' 5");
  await expect(result(page).locator(".slip")).toContainText(/^Note: .*or/);
  await enter(page, "'n -> n-*2' 5");
  await expect(page.locator("#solve-error")).toContainText("column 8: expected");
  await expect(page.locator("#solve-error mark")).toHaveText("*");
  await expect(result(page)).toBeEmpty();
});

test("each pasted line is a position", async ({ page }) => {
  await open(page, "solve", { text: "3 4 5\r\n\n# mine\n4 4\nkails 3\n'n -> n-1\nn-2' 3\n" });
  await expect(result(page).locator(".verdict")).toHaveText([/first/, /second/, /second/]);
  await expect(result(page).locator(".error")).toContainText("Did you mean");
});

test("pasted lines are read as the command line reads a file", async ({ page }) => {
  await open(page, "solve");
  for (const [text, positions] of [
    ["piles = [3,\n4,5]", ["nim 3 4 5"]],
    ["Input: piles = [3,4,5]", ["nim 3 4 5"]],
    ["int[] piles = {3,4,5};\nkayles [3,\n4]", ["nim 3 4 5", "kayles 3 4"]],
    ["Homework\nname,a,b\nAnn,1,2\nBo,3,3", ["nim 1 2", "nim 3 3"]],
    ["kayles\n3 4\n5\nnim 1", ["kayles 3 4", "kayles 5", "nim 1"]],
    ["--layout contest\n2\n2\n1 1\n1\n7", ["nim 1 1", "nim 7"]],
    ["hackenbush\n0 1\n1 2", ["hackenbush 0-1 1-2"]],
    ["hackenbush\n0-1 1-2\n0-1 0-2", ["hackenbush 0-1 1-2", "hackenbush 0-1 0-2"]],
    ["kayles [3, 4\n5 6", ["kayles 3 4", "nim 5 6"]],
    ["ruler\n1 2\n3 4", ["ruler 1 2", "ruler 3 4"]],
    ["name\ta\tb\nTim\t3\t4\n1) kayles 2", ["nim 3 4", "kayles 2"]],
    ["kayles\n5 4\nExercise 2\n7 1", ["kayles 5 4", "kayles 7 1"]],
  ]) {
    await enter(page, text);
    await expect(page.locator(".json")).toContainText(positions.map((each) => `"${each}"`));
    await expect(page.locator(".verdict:visible")).toHaveCount(positions.length);
  }
  await enter(page, "1 2\nkayles 3\n4 -5\n6");
  await expect(result(page).locator(".error")).toContainText("Line 3, column 3");
});

test("words are not taken for comments or games, nor a rule's lines for titles", async ({
  page,
}) => {
  await open(page, "solve", { text: `'(*L,".",*R) -> (*L,"#",*R)' .. ## .` });
  await expect(page.locator(".json")).toContainText("} .. ## .");
  await enter(page, `'(*L,"0",*R) -> (*L,"1",*R); letters "."'\n0.0\n010`);
  await expect(page.locator(".json")).toContainText(["} 0.0", "} 010"]);
  await enter(page, "n -> n-1\nn-2\n3");
  await expect(page.locator("#solve-error")).toContainText("Put the rule in quotes");
});

test("no message names what the page lacks", async ({ page }) => {
  for (const [view, text] of [
    ["solve", "qwerty 3"],
    ["solve", "cram"],
    ["solve", "@my.rule 3"],
    ["solve", "'n -> n' 3"],
    ["explore", "staircase"],
    ["explore", "chomp"],
  ]) {
    await open(page, view, { text });
    await expect(page.locator("textarea:visible")).toHaveValue(text);
    const error = page.locator(`#${view}-error`);
    await expect(error).not.toBeEmpty();
    await expect(error).not.toContainText(/nimber |command|--(?!draws)/);
  }
});

test("a time-out keeps the other lines, and offers more time", async ({ page }) => {
  await open(page, "solve", { text: "4 4\ngrundy 300000 --time-limit 0.001" });
  await button(page, "Give it more time").click();
  await expect(result(page).locator(".verdict")).toHaveText([/second/, /first/]);
});

test("Cancel and more time keep the later lines", async ({ page }) => {
  const slow = "officers 10^9 --time-limit 0";
  await open(page, "solve", { text: `grundy 300000 --time-limit 0.001\n${slow}\n4 4` });
  await button(page, "Give it more time").click();
  await expect(result(page).locator(".verdict")).toHaveText([/first/]);
  await button(page, "Cancel").click();
  await expect(result(page).locator(".card", { hasText: "not worked out" })).toContainText([
    slow,
    "4 4",
  ]);
  await button(page, "Go on from here").last().click();
  await expect(result(page).locator(".verdict")).toHaveText([/first/, /second/]);
});

test("a long run can be cancelled", async ({ page }) => {
  await open(page, "solve", { text: "officers 10^9 --time-limit 0" });
  await button(page, "Cancel").click();
  await expect(page.locator("#solve-error")).toHaveText("Cancelled.");
  await enter(page, "4 4");
  await expect(result(page)).toContainText("The second player wins.");
});

test("every example can be solved and played", async ({ page }) => {
  await open(page, "solve");
  for (const summary of await page.locator(".help summary").all()) await summary.click();
  await expect(button(page, "chomp 4x7")).toBeVisible();
  const examples = await page.locator(".help button").all();
  for (const example of examples) {
    await example.click();
    await expect(result(page).locator(".verdict")).toContainText("player wins");
  }
  await button(page, "Play").click();
  for (const example of examples) {
    const before = page.url();
    await example.click();
    await expect(page).not.toHaveURL(before);
    await expect(status(page)).toHaveText("Your move.");
  }
});

test("the page and the command line give the same JSON", async ({ page }) => {
  await open(page, "solve");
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
    await enter(page, line);
    await expect(page.locator(".json")).toHaveText(expected);
  }
});
