const EXTENSION =
  /[^/.]\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|swift|cs|dart|exs?|vue|svelte|astro|c|h|cpp|sh|sql|prisma|graphql|proto|s?css|html|erb|json|ya?ml|toml|mdx?)$/;

export const hasExtension = (path: string): boolean => EXTENSION.test(path);
export const withoutExtension = (path: string): string =>
  hasExtension(path) ? path.slice(0, path.lastIndexOf('.')) : path;
