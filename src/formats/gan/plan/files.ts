import { isPattern } from '../../../core/paths.js';
import type { Located } from '../../../core/source.js';
import { looksLikePath } from '../../../text/path-list.js';
import { flatten, textIn, type Entry } from './entry.js';
import { idsIn } from './ids.js';
import type { Scenario } from './scenarios.js';
import { namesAllScenarios } from './wording.js';

/** The words of a text that read as paths. Brackets and parentheses inside one are kept: routes use them. */
export const pathsIn = (text: string): string[] =>
  text
    .split(/[\s"“”;|]+/)
    .filter((word) => word.length <= 300)
    .map((word) =>
      word.replace(/^[('[]+(?![^/]*[)\]]\/)/, '').replace(/(?::\d[\d-]*|#[\w.-]+|@[\w.]+)?[)\]',.:]*$/, ''),
    )
    .filter(looksLikePath);

/** Whether a path names one file. */
export const isExact = (path: string): boolean => !isPattern(path) && !path.endsWith('/');

const isScript = (path: string): boolean => /\.(?:[cm]?[jt]sx?|py|java|cs|feature)$/.test(path);
const isSpec = (path: string): boolean =>
  isScript(path) && /[._-](?:spec|test|e2e|pw)\.|(?:^|\/)test_|Tests?\.\w+$/.test(path);

export interface TestFile extends Located {
  /** What the plan says of it, up to the next test file. */
  readonly text: string;
  /** The scenarios that it is said to test. Empty if the plan does not say. */
  readonly scenarios: readonly string[];
}

export function readTestFiles(section: Entry | undefined, scenarios: readonly Scenario[]): TestFile[] {
  const entries = flatten(section?.children ?? []);
  const isTest = entries.some(({ text }) => pathsIn(text).some(isSpec)) ? isSpec : isScript;
  const runs: { paths: string[]; at: Entry['at']; lines: string[] }[] = [];
  const opening: string[] = [];
  for (const { text, at } of entries) {
    const paths = pathsIn(text).filter(isTest);
    if (paths.length > 0) runs.push({ paths, at, lines: runs.length === 0 ? opening : [] });
    (runs.at(-1)?.lines ?? opening).push(text);
  }
  const listed = runs.flatMap(({ paths, at, lines }) => {
    const text = lines.join('\n');
    const numbered = text
      .replace(/\bscenarios? (?=\d)/gi, 'S')
      .replace(/(?<=\bS\d(?:, \d){0,8}(?:,| and) )(?=\d\b)/g, 'S');
    const ids = namesAllScenarios(text) ? scenarios.map(({ id }) => id) : idsIn(numbered, 'S');
    // Of several in one entry, the later ones are tests to keep or commands that repeat the path.
    return paths.slice(0, 1).map((value) => ({ value, at, text, scenarios: ids }));
  });
  const inScenarios = scenarios.flatMap(({ id, body }) =>
    flatten(body).flatMap((entry) =>
      pathsIn(entry.text)
        .filter(isSpec)
        .map((value) => ({ value, at: entry.at, text: textIn([entry]), scenarios: [id] })),
    ),
  );
  return [...listed, ...inScenarios];
}

/** The files that test a scenario. Where no file lists any scenario, the first tests them all. */
export function testFilesOf(scenario: Scenario, files: readonly TestFile[]): TestFile[] {
  if (files.every(({ scenarios }) => scenarios.length === 0)) return files.slice(0, 1);
  return files.filter(({ scenarios }) => scenarios.includes(scenario.id));
}
