import picomatch from 'picomatch';
import type * as z from 'zod/mini';
import { CannotRun } from '../core/errors.js';
import { code, didYouMean, list } from '../core/phrases.js';
import type { RuleInfo } from '../core/rule.js';
import type { Level, RuleSetting, Settings } from '../core/settings.js';
import { textOf, type Source, type Span } from '../core/source.js';
import { readYaml, type YamlValue } from '../text/yaml.js';
import { InvalidConfig } from './invalid-config.js';
import { configSchema, type Config } from './schema.js';

/** The keys whose values are names of the user's own, and keep their letter case. */
const FREE_TEXT_KEYS = new Set(['include', 'ignore', 'agents']);

export function readSettings(
  file: Source | undefined,
  overrides: Readonly<Record<string, unknown>>,
  rules: readonly RuleInfo[],
  defaults: Settings,
): Settings {
  const schema = configSchema(rules);
  const validate = (data: unknown, fail: (path: PropertyKey[], reason: string) => Error): Config => {
    const { data: config, error } = schema.safeParse(data, { reportInput: true });
    if (config) return config;
    const { path, reason } = explain(error.issues, [], rules);
    throw fail(path, reason);
  };

  const root = file && parse(file);
  const config = {
    ...(root && validate(plainData(root), (path, reason) => new InvalidConfig(placeOf(root, path), reason))),
    ...validate(overrides, (_, reason) => new CannotRun(reason)),
  };
  return {
    preset: config.preset ?? defaults.preset,
    failOn: config['fail-on'] ?? defaults.failOn,
    gate: config.gate ?? defaults.gate,
    includes: matcher(config.include) ?? defaults.includes,
    ignores: matcher(config.ignore) ?? defaults.ignores,
    agents: [config.agents ?? defaults.agents].flat(),
    inlineSuppressions: config['inline-suppressions'] ?? defaults.inlineSuppressions,
    rules: Object.fromEntries(
      Object.entries(config.rules ?? {}).map(([id, rule]) => [id, ruleSetting(rule)]),
    ),
  };
}

function parse(file: Source): YamlValue | undefined {
  const causes = {
    symlink: 'is a symlink, which is not followed',
    binary: 'holds NUL bytes. Save it as UTF-8',
    'too-large': 'is larger than 1 MB',
  };
  const { root, error, firstAnchor, firstDuplicateKey, overLimit } = readYaml(
    file.span(file.firstOffset, file.text.length),
  );
  const refusal = file.unreadable ? causes[file.unreadable] : overLimit;
  if (refusal) throw new InvalidConfig(file.line(1), `The config ${refusal}.`);
  if (error) throw new InvalidConfig(error.at, `This is not valid YAML: ${error.reason}.`);
  if (firstAnchor) {
    throw new InvalidConfig(firstAnchor, 'A value that starts with `*` or `&` must be in quotation marks.');
  }
  if (firstDuplicateKey) {
    throw new InvalidConfig(firstDuplicateKey, `${code(textOf(firstDuplicateKey))} is given twice.`);
  }
  return isEmpty(root) ? undefined : root;
}

const isEmpty = (value: YamlValue | undefined): boolean => value?.kind === 'text' && value.value === '';

/** Keys and keywords are read in any letter case, and a key without a value is as good as absent. */
function plainData(value: YamlValue, isFreeText = false): unknown {
  if (value.kind === 'list') return value.items.map((item) => plainData(item, isFreeText));
  if (value.kind === 'map') {
    const fields = [...value.fields].filter(([, field]) => !isEmpty(field.value));
    return Object.fromEntries(
      fields.map(([key, field]) => [
        key.toLowerCase(),
        plainData(field.value, FREE_TEXT_KEYS.has(key.toLowerCase())),
      ]),
    );
  }
  if (isFreeText) return value.value;
  const word = value.value.toLowerCase();
  if (/^(?:true|yes|false|no)$/.test(word)) return word === 'true' || word === 'yes';
  return /^\d+$/.test(word) ? Number(word) : word;
}

function placeOf(value: YamlValue, [step, ...rest]: PropertyKey[]): Span {
  if (value.kind === 'list' && typeof step === 'number') return value.items[step]?.at ?? value.at;
  const field = value.kind === 'map' && [...value.fields].find(([key]) => key.toLowerCase() === step)?.[1];
  if (!field) return value.at;
  return rest.length > 0 ? placeOf(field.value, rest) : field.key;
}

function explain(
  issues: readonly z.core.$ZodIssue[],
  parent: PropertyKey[],
  rules: readonly RuleInfo[],
): { path: PropertyKey[]; reason: string } {
  const issue = issues[0] as z.core.$ZodIssue;
  const path = [...parent, ...issue.path];
  const key = path.findLast((step) => typeof step === 'string');
  const name = key === undefined ? 'The config' : code(key);
  switch (issue.code) {
    case 'invalid_union':
      // Each union is a plain word or something longer, in that order.
      return explain(issue.errors[typeof issue.input === 'object' ? 1 : 0] ?? [], path, rules);
    case 'unrecognized_keys': {
      const [unknown = ''] = issue.keys;
      const { noun, valid } = keysAt(path, rules);
      return {
        path: [...path, unknown],
        reason: `Unknown ${noun} ${code(unknown)}.${didYouMean(unknown, valid)}`,
      };
    }
    case 'invalid_value': {
      const valid = issue.values.map(String);
      const typed = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input);
      const choices = list(valid.map(code), 'or');
      return { path, reason: `${name} must be ${choices}, not ${code(typed)}.${didYouMean(typed, valid)}` };
    }
    case 'invalid_type': {
      const kinds: Partial<Record<string, string>> = {
        object: 'a set of `key: value` lines',
        boolean: '`true` or `false`',
        number: 'a whole number',
      };
      return { path, reason: `${name} must be ${kinds[issue.expected] ?? 'text, or a list of texts'}.` };
    }
    default:
      return { path, reason: `${name} has a value that is empty or too long.` };
  }
}

function keysAt(path: PropertyKey[], rules: readonly RuleInfo[]): { noun: string; valid: string[] } {
  if (path.length === 0) return { noun: 'key', valid: Object.keys(shapeOf(configSchema([]))) };
  if (path.length === 1) return { noun: 'rule', valid: rules.map((rule) => rule.id) };
  const options = rules.find((rule) => rule.id === path[1])?.options ?? {};
  return { noun: 'option', valid: ['severity', ...Object.keys(options)] };
}

const shapeOf = (schema: z.ZodMiniType): object => (schema as z.ZodMiniObject).shape;

function ruleSetting(given: unknown): RuleSetting {
  if (typeof given === 'string') return { severity: given as Level };
  const { severity, ...options } = given as { severity?: Level };
  return { severity, options };
}

/** A glob that names a directory covers everything in it. */
function matcher(given: string | string[] | undefined): ((path: string) => boolean) | undefined {
  const globs = [given ?? []]
    .flat()
    .map((glob) => glob.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '') || '**');
  if (globs.length === 0) return undefined;
  const withContents = (some: string[]): string[] => some.flatMap((glob) => [glob, `${glob}/**`]);
  const exceptions = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isMatch = picomatch(withContents(globs.filter((glob) => !glob.startsWith('!'))), {
    dot: true,
    ignore: withContents(exceptions),
  });
  return (path) => isMatch(path);
}
