export const routes = { "GET /api/tickets": () => [] };
