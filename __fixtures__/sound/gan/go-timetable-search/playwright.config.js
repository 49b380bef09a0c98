module.exports = { testDir: "e2e", expect: { timeout: 3000 }, use: { baseURL: "http://127.0.0.1:8090" },
  projects: [{ name: "firefox", use: { browserName: "firefox" } }], webServer: { command: "go run .", port: 8090 } };
