export default { testDir: "tests/e2e", expect: { timeout: 5000 }, use: { baseURL: "http://127.0.0.1:4100" },
  projects: [{ name: "chromium" }], webServer: { command: "npm run start:test", port: 4100 } };
