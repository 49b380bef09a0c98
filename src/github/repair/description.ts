import type { Finding } from '../../core/finding.js';
import { code, count } from '../../core/phrases.js';
import { patchOf } from '../../repair/patch.js';
import { fenced, markdownText } from '../../report/escape.js';
import { countBySeverity } from '../../report/headline.js';
import { isProminent } from '../../report/markdown/findings.js';
import { fitParts, folded, type Part } from '../../report/markdown/fit.js';
import { findingItem, type Links } from '../../report/markdown/links.js';
import type { RepairTarget } from './branch.js';
import type { Proposal } from './proposal.js';

/** GitHub takes 65,536 characters. The rest is room for the sentences around the lists. */
const MOST_LIST_BYTES = 60_000;
/** With the review, it must fit the job summary's 1 MiB. */
const MOST_PATCH_BYTES = 80_000;

export interface Setting extends Links {
  readonly target: RepairTarget;
  readonly commit: string;
  /** Whether a pull request that this token opens starts workflows. */
  readonly checks: 'start' | 'wait' | 'never-start';
}

const ABOUT_CHECKS = {
  start: [],
  wait: [
    "**Its checks wait for approval**, since a workflow's own token opened it. Someone with write access must approve the runs.",
  ],
  'never-start': [
    "**Its checks do not start by themselves**, since a workflow's own token opened it. Close and reopen it to start them.",
  ],
};

/** The repair pull request's description. The same repair of the same commit gives the same text. */
export function describeRepair(proposal: Proposal, setting: Setting): string {
  const { target, commit, checks } = setting;
  const subject =
    target.pull === undefined ? `on ${markdownText(code(target.branch))}` : `that #${target.pull} introduced`;
  return [
    `This mends ${count(proposal.applied.length, 'finding')} ${subject}, as of ${code(commit.slice(0, 7))}. ${outlookOf(proposal)}`,
    ...ABOUT_CHECKS[checks],
    listRepair(proposal, setting),
    '<sub>The next repair run updates this pull request, or closes it if nothing is left to repair. If you commit to its branch, planvet leaves both alone.</sub>',
  ].join('\n\n');
}

const outlookOf = ({ after }: Proposal): string =>
  after.verdict === 'approved'
    ? 'With these fixes, the plan review approves.'
    : `The plans will still need revision: ${countBySeverity(after.gating)} left.`;

/** Each fix with its reason, then what is left for a person. Empty if there is neither. */
export function listRepair({ applied, dropped, after }: Proposal, links: Links): string {
  const isSerious = ({ severity }: Finding): boolean => isProminent(severity, after);
  const left = (findings: readonly Finding[], rank: number): Part => ({
    rank,
    noun: 'finding',
    items: findings.map((finding) => {
      const offer = finding.fix?.safety === 'unsafe' ? ' An `unsafe` repair offers a fix.' : '';
      return findingItem({ ...finding, hint: finding.hint + offer }, links, `**${finding.severity}:** `);
    }),
  });
  const lesser = after.gating.filter((finding) => !isSerious(finding));
  const parts: Part[] = [
    {
      rank: 0,
      noun: 'fixed finding',
      opening: '### Fixes\n',
      items: applied.map((finding) => {
        const { description, safety } = finding.fix;
        const warning = safety === 'unsafe' ? 'This chooses for the author, so check it.' : '';
        return findingItem({ ...finding, hint: warning }, links, `**${markdownText(description)}.** `);
      }),
    },
    { ...left(after.gating.filter(isSerious), 1), opening: '### Left for a person\n' },
    { ...left(lesser, 3), ...folded(`Also left: ${countBySeverity(lesser)}`) },
    {
      rank: 2,
      noun: 'unapplied change',
      ...folded(`Fixes that were not applied (${dropped.length})`),
      items: dropped.map(({ finding, reason }) =>
        findingItem({ ...finding, message: `${finding.fix.description}:`, hint: `${reason}.` }, links),
      ),
    },
  ];
  const { text, leftOut } = fitParts(parts, MOST_LIST_BYTES);
  return leftOut ? `${text}\n\nLeft out to fit GitHub's size limit: ${leftOut}.` : text;
}

/** For a repair that is on no branch. */
export function showPatch({ files }: Proposal): string {
  const patch = fenced(patchOf(files), 'diff');
  return Buffer.byteLength(patch) > MOST_PATCH_BYTES
    ? 'The patch is too long to show. `planvet repair` makes the fixes in a checkout.'
    : `Save this patch and run \`git apply --ignore-whitespace\` on it, or run \`planvet repair\` in a checkout.\n\n${patch}`;
}
