import { test } from "@playwright/test";
test("shelf opens", async ({ page }) => { await page.goto("/shelf"); });
