import { identityOf } from '../core/finding.js';
import { count } from '../core/phrases.js';
import type { RuleInfo } from '../core/rule.js';
import type { RepairedFile } from '../repair/files.js';
import { patchOf } from '../repair/patch.js';
import { repair, type Fixable, type Repair } from '../repair/repair.js';
import { writeRepair } from '../repair/write.js';
import { printable } from '../report/escape.js';
import { countBySeverity, plainLine } from '../report/headline.js';
import { renderHealth, type Mended } from '../report/health.js';
import { findingData } from '../report/json.js';
import { joinParagraphs } from '../report/terminal.js';
import { review } from '../review/review.js';
import type { Review, ReviewRequest } from '../review/types.js';
import { git } from '../tree/git.js';
import {
  colours,
  render,
  requestFrom,
  settingsOnDisk,
  statusOf,
  workingTree,
  type CommonFlags,
  type Result,
} from './session.js';

interface RepairFlags {
  readonly dryRun?: boolean;
  readonly unsafe?: boolean;
}

export async function repairCommand(flags: CommonFlags & RepairFlags): Promise<Result> {
  const request = { ...requestFrom(flags), head: workingTree(flags), settings: await settingsOnDisk(flags) };
  return applyAndReport(request, flags, (outcome, left, patch) => describe(outcome, left, patch, flags));
}

export function repairHealth(request: ReviewRequest, flags: CommonFlags): Promise<Result> {
  return applyAndReport(request, flags, ({ applied, dropped, before }, left) => {
    const rows = before.sections
      .filter((section) => section.kind === 'scorecard')
      .flatMap(({ title, rows: ofCard }) => ofCard.map((row) => ({ ...row, title })));
    const place = (finding: Fixable): Mended => {
      // A finding that only came to light during the repair goes to its rule's row.
      const rule = request.formats
        .flatMap((format): readonly RuleInfo[] => format.rules)
        .find(({ id }) => id === finding.rule);
      const row =
        rows.find(({ findings }) => findings.some((listed) => identityOf(listed) === identityOf(finding))) ??
        rows.find(({ name }) => name === rule?.group);
      return { finding, row: row?.name, scorecard: row?.title };
    };
    const report = renderHealth(left, colours, applied.map(place));
    return dropped.length > 0 ? `${report}\n${joinParagraphs([notApplied(dropped)])}` : report;
  });
}

async function applyAndReport(
  { floor, only, ...request }: ReviewRequest,
  flags: CommonFlags & RepairFlags,
  terminal: (outcome: Repair, left: Review, patch: string) => string,
): Promise<Result> {
  const outcome = await repair({ ...request, only, unsafe: flags.unsafe });
  const patch = await patchFromTop(flags.directory, outcome.files);
  if (!flags.dryRun) withoutInterruption(() => writeRepair(flags.directory, outcome.files));
  const left = floor ? await review({ ...request, only, floor, head: outcome.tree }) : outcome.after;
  const json = {
    repaired: outcome.applied.map(findingData),
    dropped: outcome.dropped.map(({ finding, reason }) => ({ ...findingData(finding), reason })),
    patch,
  };
  const notes = outcome.applied.map(
    ({ file, fix }) => `${flags.dryRun ? 'Would repair' : 'Repaired'} ${file}: ${fix.description}.`,
  );
  const output = await render(left, flags, { terminal: () => terminal(outcome, left, patch), json, notes });
  return { output, status: statusOf(left.gating) };
}

/** `git apply` takes paths from the top of the repository, and below it passes over any others in silence. */
async function patchFromTop(directory: string, files: readonly RepairedFile[]): Promise<string> {
  if (files.length === 0) return '';
  const prefix = (await git(directory, ['rev-parse', '--show-prefix']).catch(() => '')).replace(/\n$/, '');
  return patchOf(
    files.map((file) => ({ ...file, path: prefix + file.path, from: file.from && prefix + file.from })),
  );
}

/** Writing takes moments. A signal that came meanwhile would leave temporary files and half of a fix behind. */
function withoutInterruption(work: () => void): void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const ignore = (): void => undefined;
  for (const signal of signals) process.on(signal, ignore);
  try {
    work();
  } finally {
    for (const signal of signals) process.off(signal, ignore);
  }
}

const titled = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [colours.bold(title), ...lines] : [];

const notApplied = (dropped: Repair['dropped']): string[] =>
  titled(
    'Not applied',
    dropped.map(
      ({ finding, reason }) => `  ${printable(`${finding.file}: ${finding.fix.description}: ${reason}.`)}`,
    ),
  );

function describe(
  { applied, dropped }: Repair,
  left: Review,
  patch: string,
  { dryRun, unsafe }: RepairFlags,
): string {
  const serious = left.findings.filter(({ severity }) => severity === 'blocker' || severity === 'major');
  const waiting = unsafe ? 0 : left.findings.filter(({ fix }) => fix?.safety === 'unsafe').length;
  const exact = dryRun ? patch.split('\n').slice(0, -1) : [];
  const lines = exact.map(printableInDiff);
  const levels = countBySeverity(left.findings);
  return joinParagraphs([
    lines.map(coloured),
    lines.some((line, index) => line !== exact[index])
      ? [
          'Control characters were replaced above, so that diff will not apply. `--format json` has the exact one.',
        ]
      : [],
    titled(
      dryRun ? 'Would repair' : 'Repaired',
      applied.map(
        ({ file, fix, rule }) =>
          `  ${colours.green('✓')} ${printable(`${file}: ${fix.description}`)} ${colours.dim(`[${rule}]`)}`,
      ),
    ),
    notApplied(dropped),
    titled(
      'Left for a person',
      serious.map((finding) => `  ${printable(plainLine(finding))}`),
    ),
    [
      `${dryRun ? 'Would repair' : 'Repaired'}: ${count(applied.length, 'issue')}`,
      `Remaining: ${count(left.findings.length, 'issue')}${levels ? ` (${levels})` : ''}`,
      ...(waiting > 0
        ? [
            `${count(waiting, 'more fix', 'more fixes')} would choose for the author: add --unsafe to include that.`,
          ]
        : []),
    ],
  ]);
}

/** Tabs and carriage returns stay, so that the printed diff still applies. */
const printableInDiff = (line: string): string => line.replace(/[^\t\r]+|\r(?!$)/g, printable);

const coloured = (line: string): string =>
  line.startsWith('+') ? colours.green(line) : line.startsWith('-') ? colours.red(line) : line;
