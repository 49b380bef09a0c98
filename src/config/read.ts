import type * as z from 'zod/mini';
import { CannotRun } from '../core/errors.js';
import { code, didYouMean, list } from '../core/phrases.js';
import type { RuleInfo } from '../core/rule.js';
import type { Level, RuleSetting, Settings } from '../core/settings.js';
import { textOf, type Source, type Span } from '../core/source.js';
import { readYaml, type YamlValue } from '../text/yaml.js';
import { matcher } from './globs.js';
import { InvalidConfig } from './invalid-config.js';
import { configSchema, type Config } from './schema.js';
import { suggestRule } from './suggest-rule.js';

/** Their entries keep their letter case, and may also stand in one text, between commas or line ends. */
const LIST_KEYS = new Set(['include', 'ignore', 'agents']);

export function readSettings(
  file: Source | undefined,
  overrides: Readonly<Record<string, unknown>>,
  rules: readonly RuleInfo[],
  defaults: Settings,
): Settings {
  const root = file && parse(file);
  // Building a rule's schema takes time, so only the rules that are named get one.
  const given = JSON.stringify([root && plainData(root), overrides]);
  const schema = configSchema(rules.filter(({ id }) => given.includes(id)));
  const validate = (data: unknown, fail: (path: PropertyKey[], reason: string) => Error): Config => {
    const { data: config, error } = schema.safeParse(data, { reportInput: true });
    if (config) return config;
    const { path, reason } = explain(error.issues, [], rules);
    throw fail(path, reason);
  };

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
  if (firstAnchor) {
    throw new InvalidConfig(firstAnchor, 'A value that starts with `*` or `&` must be in quotation marks.');
  }
  if (error) throw new InvalidConfig(error.at, `This is not valid YAML: ${error.reason}.`);
  if (firstDuplicateKey) throw givenTwice(firstDuplicateKey);
  return isEmpty(root) ? undefined : root;
}

const isEmpty = (value: YamlValue | undefined): boolean => value?.kind === 'text' && value.value === '';

/** Keys and keywords are read in any letter case, and a key without a value is as good as absent. */
function plainData(value: YamlValue, path: readonly string[] = []): unknown {
  if (value.kind === 'list') return value.items.map((item) => plainData(item, [...path, '-']));
  if (value.kind === 'text') return plainScalar(value.value, path);
  const data = new Map<string, unknown>();
  for (const [written, field] of value.fields) {
    const key = written.toLowerCase();
    if (data.has(key)) throw givenTwice(field.key);
    if (!isEmpty(field.value)) data.set(key, plainData(field.value, [...path, key]));
  }
  return Object.fromEntries(data);
}

function plainScalar(text: string, [key = '', ...below]: readonly string[]): unknown {
  if (LIST_KEYS.has(key)) return below.length > 0 ? text : text.trim().split(/,\s+|\s*\n\s*/);
  const word = text.toLowerCase();
  const isNo = /^(?:false|no|off)$/.test(word);
  if (key === 'inline-suppressions' && (isNo || /^(?:true|yes|on)$/.test(word))) return !isNo;
  if (key === 'rules' && isNo) return 'off';
  return /^\d+$/.test(word) ? Number(word) : word;
}

const givenTwice = (key: Span): InvalidConfig =>
  new InvalidConfig(key, `${code(textOf(key))} is given twice.`);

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
      return { path: [...path, unknown], reason: unknownKey(unknown, path, rules) };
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
    case 'too_small':
      return {
        path,
        reason: `${name} has an empty entry. One that starts with \`!\` or \`#\` must be in quotation marks.`,
      };
    default:
      return { path, reason: `${name} has a value that is too long.` };
  }
}

function unknownKey(key: string, parent: PropertyKey[], rules: readonly RuleInfo[]): string {
  const ids = rules.map(({ id }) => id);
  if (parent.length === 1) return `Unknown rule ${code(key)}.${suggestRule(key, ids)}`;
  if (parent.length === 0 && ids.includes(key)) {
    return `${code(key)} is a rule. Indent it under \`rules:\`.`;
  }
  const options = rules.find(({ id }) => id === parent[1])?.options ?? {};
  const [noun, valid] =
    parent.length === 0
      ? ['key', Object.keys(shapeOf(configSchema([])))]
      : ['option', ['severity', ...Object.keys(options)]];
  const help = didYouMean(key, valid) || ` Use ${list(valid.map(code), 'or', valid.length)}.`;
  return `Unknown ${noun} ${code(key)}.${help}`;
}

const shapeOf = (schema: z.ZodMiniType): object => (schema as z.ZodMiniObject).shape;

function ruleSetting(given: unknown): RuleSetting {
  if (typeof given === 'string') return { severity: given as Level };
  const { severity, ...options } = given as { severity?: Level };
  return { severity, options };
}
