import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The notices of the packages that hold these modules. ncc's own `license` option leaves out the main chunk's. */
export function licencesOf(modulePaths: readonly string[]): string {
  const packages = modulePaths.flatMap(
    (path) => /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [],
  );
  return [...new Set([...new Set(packages)].map(noticeOf))].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(directory: string): string {
  const read = (file: string): string =>
    readFileSync(join(directory, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const {
    name,
    version,
    license = '',
  } = JSON.parse(read('package.json')) as Record<string, string | undefined>;
  const texts = readdirSync(directory)
    .filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file))
    .sort();
  return `${[`${name} ${version}\n${license}`, ...texts.map(read)].join('\n\n')}\n`;
}
