// The page on a small screen.
import { button, expect, followHints, open, test } from "./support.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

/** Whether the element is on the screen, and not under the bar. */
const isInSight = (locator) =>
  locator.evaluate((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const bar = document.getElementById("bar").getBoundingClientRect();
    return top >= 0 && bottom <= bar.top + 1 && left >= 0 && right <= innerWidth;
  });

for (const preset of ["Kayles", "Cram", "Hackenbush"]) {
  test(`a whole game of ${preset} keeps the board, the news and the hint in sight`, async ({
    page,
  }) => {
    await open(page, "play");
    await page.getByText("Choose or set up a game").tap();
    await button(page, preset).tap();
    await expect(page.locator("#rules")).toContainText(preset);
    await expect(page.locator("#play-form")).toBeHidden();
    await followHints(page, async () => {
      expect(await isInSight(page.locator("#board .heaps"))).toBe(true);
      await expect(page.locator("#bar")).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator("#bar").boundingBox()).height).toBeLessThan(720 / 3);
    });
  });
}

test("on a board that is too tall, the hint is scrolled into sight", async ({ page }) => {
  await open(page, "play", { text: `nim ${"1 ".repeat(30)}7` });
  await button(page, "Hint").tap();
  await expect.poll(() => isInSight(page.locator(".hinted"))).toBe(true);
});

test("what is too wide scrolls by itself, and says so", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [view, text] of [
    ["play", "kayles 30"],
    ["play", "cram 2x30"],
    ["explore", "kayles"],
  ]) {
    await open(page, view, { text });
    await expect(page.locator("section:visible textarea")).toHaveValue(text);
    await expect(page.locator(".scrolls:visible")).toHaveCount(1);
    expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBe(360);
  }
});

test("a position stays on one line", async ({ page }) => {
  await open(page, "explore", { text: "wythoff", heaps: "60" });
  await expect(page.locator("#losing")).toContainText("(37, 60)");
  const linesOfEachPair = await page.locator("#losing").evaluate((list) => {
    const walker = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
    const counts = [];
    while (walker.nextNode()) {
      for (const { 0: pair, index } of walker.currentNode.data.matchAll(/\(.*?\)/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + pair.length);
        counts.push(range.getClientRects().length);
      }
    }
    return counts;
  });
  expect(linesOfEachPair).toEqual(Array(47).fill(1));
});
