// Prints the median time from opening the page, in a fresh profile, to its first board.
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";

const browser = await chromium.launch(config.projects[0].use.launchOptions);
const times = [];
for (let run = 0; run < 7; run++) {
  const page = await (await browser.newContext()).newPage();
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(".stone")) window.readyAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(new URL("../build/page/nimber.html", import.meta.url).href);
  times.push(
    await page
      .locator(".stone")
      .first()
      .evaluate(() => globalThis.readyAt),
  );
  await page.context().close();
}
await browser.close();
console.log(`Ready in ${Math.round(times.sort((a, b) => a - b)[3])} ms`);
