export const flags = { darkMode: true };
