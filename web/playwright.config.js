import { execSync } from "node:child_process";

const program = (name) => execSync(`command -v ${name}`).toString().trim();

export default {
  testDir: "tests",
  outputDir: "../build/page/test-results",
  reporter: "list",
  workers: 2,
  expect: { timeout: 20_000 },
  timeout: 120_000,
  projects: [
    {
      name: "chromium",
      testIgnore: "firefox.test.js",
      use: {
        offline: true,
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? program("chromium"),
          args: ["--disable-quic", "--disable-gpu"],
        },
      },
    },
    {
      name: "firefox",
      testMatch: "firefox.test.js",
      use: {
        browserName: "firefox",
        channel: "moz-firefox", // by WebDriver BiDi, which needs no patched build
        launchOptions: { executablePath: process.env.FIREFOX ?? program("firefox-esr") },
      },
    },
  ],
};
