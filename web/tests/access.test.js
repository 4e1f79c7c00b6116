// axe checks each kind of screen against WCAG and its own best practices.
import AxeBuilder from "@axe-core/playwright";
import { button, expect, open, test } from "./support.js";

const screens = [
  [
    "play",
    {
      text: "kayles 5 + cram ..x/... + turtles HTH + chomp 2x3",
      why: "1",
      level: "person",
      moves: "2_r1c1-r2c1",
    },
  ],
  [
    "play",
    {
      text: "hackenbush 0-1 1-2 0-3 + node-kayles 1-2 2-3 3-4 + {{x,y,*R} -> {x+y,*R}} 1 2",
      why: "1",
      level: "person",
      moves: "2_1",
    },
  ],
  ["solve", { text: "3 4 5\nkails 3" }],
  ["explore", { text: "n -> n-1; n-2", formula: "n%4==0" }],
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe finds no fault in ${colorScheme} colours, ${width} px wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    for (const [view, fields] of screens) {
      await page.goto("about:blank");
      await open(page, view, fields);
      if (view === "play") await button(page, "Hint").click();
      await expect(page.locator(".hint:visible, .error:visible")).toHaveCount(1);
      await expect(page.locator(".busy:visible")).toHaveCount(0);
      await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
}
