import type { Preset } from '../core/settings.js';

export const SCHEMA_FILE = 'planvet.schema.json';

/** For each format, the settings that its users most often want. */
const SUGGESTIONS: Readonly<Record<string, { readonly key?: string; readonly rule: string }>> = {
  gsd: { rule: 'plan/too-many-tasks: { max: 4 }' },
  kelar: { rule: 'kelar/too-many-files: { max: 3 }' },
  phased: { key: 'agents: [release-manager]', rule: 'phased/code-in-plan: off' },
  gan: { rule: 'gan/retry-budget: { max: 5 }' },
};

/** A config that changes nothing, with examples for the formats in use. `uses` is the Action's location. */
export function starterConfig(formats: readonly string[], preset: Preset, uses: string | undefined): string {
  const suggestions = (formats.length > 0 ? formats : ['gsd']).flatMap((id) => SUGGESTIONS[id] ?? []);
  const schema = uses?.replace(/^([^/]+\/[^/@]+)([^@]*)@(.*)/, 'https://raw.githubusercontent.com/$1/$3$2');
  return [
    ...(schema ? [`# yaml-language-server: $schema=${schema}/${SCHEMA_FILE}`] : []),
    '# A pull request is judged by the config on its base branch. `planvet explain` lists the rules.',
    '',
    `preset: ${preset} # recommended or strict`,
    'fail-on: blocker # blocker, major, minor or never',
    'gate: introduced # or all, to count the findings that were already there',
    '',
    '# ignore: [examples]',
    '# include: [design/*.md]',
    ...suggestions.flatMap(({ key }) => (key ? `# ${key}` : [])),
    '# rules:',
    ...suggestions.map(({ rule }) => `#   ${rule}`),
    '',
  ].join('\n');
}
