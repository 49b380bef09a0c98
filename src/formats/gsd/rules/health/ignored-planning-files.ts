import { code } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf, Source } from '../../../../core/source.js';
import { proseLines } from '../../../../text/lines.js';
import { isIgnoredBy } from '../../../../text/git-ignore.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { GIT_CONSISTENCY } from './shared.js';

const DOCUMENTS = ['STATE.md', 'ROADMAP.md', 'phases/01-any/01-01-PLAN.md', 'phases/01-any/01-01-SUMMARY.md'];

export const ignoredPlanningFiles: Rule<Workspace> = {
  id: 'health/ignored-planning-files',
  group: GIT_CONSISTENCY,
  summary: '`.gitignore` covers planning documents.',
  reason:
    'New plans and summaries then stay out of git without a word. `"commit_docs": false` says that this is meant.',
  severity: { recommended: 'minor', strict: 'major' },
  examples: () => ({
    bad: project({ '.gitignore': 'node_modules/\n.planning/\n' }),
    good: project({ '.gitignore': 'node_modules/\n' }),
  }),

  *check({ directory, planning, ignoreFiles, config }) {
    if (directory !== planning || config.commitDocs === false) return;
    const path = DOCUMENTS.map((name) => `${directory}/${name}`).find((document) =>
      isIgnoredBy(ignoreFiles, document),
    );
    if (!path) return;
    const at = ignoreFiles
      .flatMap((source) => proseLines(source))
      .findLast((line) => isIgnoredBy([new Source(line.at.source.path, line.text)], path))?.at;
    yield {
      at: at ?? topOf(directory),
      subject: directory,
      message: `\`.gitignore\` covers planning documents in ${code(directory)}, so new ones are left out of commits.`,
      hint: 'Remove the pattern, or set `"commit_docs": false` in `config.json` if that is meant.',
    };
  },
};
