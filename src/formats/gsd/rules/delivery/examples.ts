import type { Example } from '../../../../core/rule.js';
import { FIRST_PLAN, PHASE, project, type Variation } from '../examples.js';

export const SUMMARY = `${PHASE}/01-01-SUMMARY.md`;
export const LEDGER = 'src/ledger.js';
export const LEDGER_TEST = 'test/ledger.test.js';

type Variations = Readonly<Record<string, Variation>>;

/** A change that executes the first plan in full, unless varied. `plan` edits that plan on both sides. */
export function delivered(head: Variations = {}, plan: Variation = []): Example {
  const before = { 'package.json': '{ "name": "shop" }\n', [FIRST_PLAN]: plan };
  const work = {
    [SUMMARY]: '# Refund ledger\n\nRefunds are kept in whole cents.\n',
    [LEDGER]: 'export const refund = (balance, cents) => balance - cents;\n',
    [LEDGER_TEST]:
      "import { refund } from '../src/ledger.js';\n\nconsole.assert(refund(1000, 250) === 750);\n",
  };
  return { base: project(before).files, files: project({ ...before, ...work, ...head }).files };
}
