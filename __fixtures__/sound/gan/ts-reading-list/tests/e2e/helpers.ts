export async function signIn(page) { await page.goto("/test/sign-in"); }
export async function seedBooks(request, titles) { await request.post("/test/books", { data: titles }); }
