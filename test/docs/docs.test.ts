import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { slug } from 'github-slugger';
import { parse } from 'yaml';
import { pages, withFreshOutput } from '../../scripts/transcripts.js';
import { resolveSettings } from '../../src/config/settings.js';
import { Source } from '../../src/core/source.js';
import { FORMATS } from '../../src/formats/index.js';
import { allRules } from '../../src/review/catalogue.js';
import { watchApi } from '../support/unused-api.js';

afterAll(await watchApi());

const FENCED = /^( *)(`{3,})(\w*)\n(.*?)^\1\2$/gms;
const read = (path) => readFileSync(path, 'utf8');
const proseOf = (path) => read(path).replace(FENCED, '');
const readFolder = (folder) => readdirSync(folder).map((name) => read(join(folder, name)));

/** Rule pages are left to `npm run generate`, which CI runs. */
const WRITTEN = pages().filter((path) => !path.startsWith('docs/rules/'));
const YAML_BLOCKS = WRITTEN.flatMap((path) =>
  [...read(path).matchAll(FENCED)]
    .filter(([, , , language]) => /^ya?ml$/.test(language))
    .map(([, indent, , , text]) => [path, text.replace(new RegExp(`^${indent}`, 'gm'), '')]),
);
const EXAMPLES = readFolder('examples/workflows');

test.each(YAML_BLOCKS.filter(([, text]) => /^jobs:/m.test(text)))(
  'a workflow in %s is one of the example files',
  (_, text) => {
    expect(EXAMPLES).toContain(text);
  },
);

const CONFIG_KEYS = Object.keys(JSON.parse(read('planvet.schema.json')).properties);
const isConfig = (text) => CONFIG_KEYS.some((key) => new RegExp(`^${key}:`, 'm').test(text));

test.each([...YAML_BLOCKS.filter(([, text]) => isConfig(text)), ['.github', read('.github/planvet.yml')]])(
  'a config in %s is valid',
  async (path, text) => {
    await expect(resolveSettings(new Source(path, text), {}, allRules(FORMATS))).resolves.toBeDefined();
  },
);

test('the configuration page has a row for each key', () => {
  expect(CONFIG_KEYS.filter((key) => !read('docs/configuration.md').includes(`\n| \`${key}\` |`))).toEqual(
    [],
  );
});

test('relative links and their anchors resolve', () => {
  const anchorsOf = (path) =>
    [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) => slug(title.replace(/]\(.*?\)/g, '')));
  const broken = pages().flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`[^`\n]+`/g, '')
        .matchAll(/(?:]\(|(?:src|srcset|href)=")(?!\w+:)([^\s)"#]*)(?:#([^\s)"]+))?/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), decodeURI(path)) : page;
        return (
          !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor))
        );
      })
      .map(([, path, anchor]) => `${page}: ${path}${anchor ? `#${anchor}` : ''}`),
  );
  expect(broken).toEqual([]);
});

test.each(WRITTEN.filter((path) => read(path).includes('\n$ planvet')))(
  'the output in %s is what its commands print',
  (path) => {
    const page = read(path);
    expect(page).toBe(withFreshOutput(page, [resolve('dist/cli/index.js')]));
    // Output that is typed by hand would escape the comparison.
    expect(page.match(/(?<!<!-- run in \S+ -->\n+`*)^`{3,}\w*\n\$ planvet.*/gm)).toBeNull();
  },
);

describe('workflows', () => {
  const action = parse(read('action.yml'));

  test('the examples give only inputs that the Action has, and the required one has no filter', () => {
    const steps = EXAMPLES.flatMap((text) => Object.values(parse(text).jobs).flatMap((job) => job.steps));
    expect(Object.keys(action.inputs)).toEqual(
      expect.arrayContaining(steps.flatMap((step) => Object.keys(step.with ?? {}))),
    );
    expect(read('examples/workflows/planvet.yml')).not.toMatch(/^\s*(?:paths|branches|if)[\w-]*:/m);
  });

  test('each states its permissions, and puts no expression into a shell', () => {
    for (const { permissions, jobs } of [...EXAMPLES, ...readFolder('.github/workflows')].map((text) =>
      parse(text),
    )) {
      expect(permissions).toHaveProperty('contents');
      expect(
        Object.values(jobs).flatMap((job) => job.steps.filter(({ run }) => run?.includes('${{'))),
      ).toEqual([]);
    }
  });

  test('every input and output has a description, and a place on the set-up page', () => {
    const entries = [...Object.entries(action.inputs), ...Object.entries(action.outputs)];
    expect(
      entries.filter(
        ([name, { description }]) => !description || !read('docs/set-up.md').includes(`\`${name}\``),
      ),
    ).toEqual([]);
  });
});
