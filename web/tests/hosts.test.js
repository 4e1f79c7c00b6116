// The page where a teacher may put it. The server is only a route in the browser.
import { readFileSync } from "node:fs";
import { address, button, expect, test } from "./support.js";

for (const sandbox of [null, "allow-scripts"]) {
  test(`a game is played inside <iframe srcdoc>, with the sandbox ${sandbox}`, async ({ page }) => {
    await page.route("https://course.test/", (route) =>
      route.fulfill({ contentType: "text/html", body: "<iframe width=900 height=700></iframe>" }),
    );
    await page.goto("https://course.test/");
    await page.locator("iframe").evaluate(
      (frame, [html, sandbox]) => {
        if (sandbox) frame.sandbox = sandbox;
        frame.srcdoc = html;
      },
      [readFileSync(address, "utf8"), sandbox],
    );
    const frame = page.frameLocator("iframe");
    await frame.locator("#position").fill("nim 2");
    await button(frame, "New game").click();
    await button(frame, "Take 2 from heap 1, leaving 0").click();
    await expect(frame.locator("#status")).toHaveText("You win!");
  });
}

test("over plain http, Copy selects the text", async ({ page }) => {
  await page.route("http://course.test/", (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(address) }),
  );
  await page.goto("http://course.test/#v=2&view=explore&text=take:1..3&heaps=9");
  await button(page, "Copy the losing heaps").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue("0, 4, 8");
  await expect(page.getByLabel("Text to copy")).toBeFocused();
  await expect(page.locator(".error:visible")).toHaveCount(0);
});
