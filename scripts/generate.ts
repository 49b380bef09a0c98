/** Writes every file that is made from the source, and the command output that the docs show. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SCHEMA_FILE } from '../src/cli/starter-config.js';
import { PLACEHOLDER, workflowsUsing } from '../src/cli/workflows.js';
import { jsonSchema } from '../src/config/json-schema.js';
import { FORMATS } from '../src/formats/index.js';
import { renderRuleIndex, renderRulePage } from '../src/report/rule-page.js';
import { allRules } from '../src/review/catalogue.js';
import { sampleFindings } from '../src/review/explain.js';
import { pages, withFreshOutput } from './transcripts.js';

const RULES = allRules(FORMATS);
const GENERATED = '<!-- Written by `npm run generate` from the rules in src/. -->';

const INDEX = `${GENERATED}

# Rules

planvet has ${RULES.length} rules. \`plan/\`, \`health/\` and \`delivery/\` read GSD projects, \`planvet/\` guards the
review itself, and each other family reads the format of its name. \`planvet explain RULE\` prints a rule's page.

The tables give each rule's usual severity under the two presets; its page says which cases are lesser or graver. A \`~\`
marks a rule that stands in for a judgement, and its page says what it cannot see. \`planvet repair\` applies a safe fix, and
with \`--unsafe\` an unsafe one. To change a severity or switch a rule off, see [configuration](../configuration.md#rules).

${renderRuleIndex(RULES, (id) => `${id}.md`)}
`;

/** The folder holds nothing else, so the page of a rule that is gone goes too. */
function replaceFolder(folder: string, files: Record<string, string>): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

const rulePages: Record<string, string> = { 'README.md': INDEX };
for (const rule of RULES) {
  const page = renderRulePage(rule, await sampleFindings(rule, FORMATS));
  const links = '[All rules](../README.md) · [Changing or silencing a rule](../../configuration.md#rules)';
  rulePages[`${rule.id}.md`] = `${GENERATED}\n\n${page}\n${links}\n`;
}
replaceFolder('docs/rules', rulePages);
replaceFolder('examples/workflows', workflowsUsing(PLACEHOLDER));
writeFileSync(SCHEMA_FILE, `${JSON.stringify(jsonSchema(RULES), undefined, 2)}\n`);

const fromSource = ['--import', import.meta.resolve('tsx'), resolve('src/cli/index.ts')];
for (const path of pages()) writeFileSync(path, withFreshOutput(readFileSync(path, 'utf8'), fromSource));
