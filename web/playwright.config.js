import { execSync } from "node:child_process";

export default {
  testDir: "tests",
  outputDir: "../build/page/test-results",
  reporter: "list",
  expect: { timeout: 20_000 },
  timeout: 120_000,
  use: {
    offline: true,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-quic", "--disable-gpu"],
    },
  },
};
