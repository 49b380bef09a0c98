/** What a path's name says about the file. */

export const isTestFile = (path: string): boolean =>
  /(?:^|\/)(?:tests?|__tests__|specs?|e2e)\/|[._](?:test|spec)\.\w+$|(?:^|\/)test_/i.test(path);

export const isCode = (path: string): boolean =>
  /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|swift|cs|dart|exs?|vue|svelte)$/.test(path);

export const isDatabaseSchema = (path: string): boolean =>
  !isTestFile(path) &&
  !/\.md$|seed/i.test(path) &&
  /(?:^|\/)(?:migrations|db\/migrate|alembic\/versions)\/|\.prisma$|(?:^|\/)schema\.(?:sql|rb)$|(?:^|\/)(?:db|database|drizzle)\/schema[./]/i.test(
    path,
  );

export const isFoundation = (path: string): boolean =>
  !isTestFile(path) && /(?:^|[/.])(?:types?|interfaces?|schemas?)[/.]|\.d\.ts$/i.test(path);

export const isShared = (path: string): boolean =>
  !isTestFile(path) && /(?:^|\/)(?:core|shared|common)\//i.test(path);
