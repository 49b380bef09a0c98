import type { Rule } from '../../../../core/rule.js';
import { lineAround } from '../../../../core/source.js';
import { readConfig } from '../../layout/config.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { CRITICAL_FILES, unreadReason } from './shared.js';

export const invalidConfig: Rule<Workspace> = {
  id: 'health/invalid-config',
  group: CRITICAL_FILES,
  summary: '`config.json` is not JSON.',
  reason: 'GSD then runs with its defaults, whatever the file says about branches, models and checks.',
  severity: 'major',
  examples: () => ({
    bad: project({ '.planning/config.json': '{\n  "commit_docs": true,\n}\n' }),
    good: project({ '.planning/config.json': '{\n  "commit_docs": true\n}\n' }),
  }),

  *check({ sources, directory }) {
    const source = sources.get(`${directory}/config.json`);
    const error = source && readConfig(source).error;
    if (!source || !error) return;
    const skipped = unreadReason(source);
    const offset = source.firstOffset + Number(/position (\d+)/.exec(error)?.[1] ?? 0);
    yield skipped
      ? { skipped }
      : {
          at: lineAround(source.span(offset)),
          subject: 'syntax',
          message: '`config.json` is not valid JSON, so GSD ignores its settings.',
          hint: 'Look for a trailing comma, a comment or a missing quotation mark.',
        };
  },
};
