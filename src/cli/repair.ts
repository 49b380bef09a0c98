import { identityOf } from '../core/finding.js';
import { count } from '../core/phrases.js';
import type { RuleInfo } from '../core/rule.js';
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
  return applyAndReport(request, flags, (outcome, left) => describe(outcome, left, flags));
}

export function repairHealth(request: ReviewRequest, flags: CommonFlags): Promise<Result> {
  return applyAndReport(request, flags, ({ applied, before }, left) => {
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
    return renderHealth(left, colours, applied.map(place));
  });
}

async function applyAndReport(
  { floor, only, ...request }: ReviewRequest,
  flags: CommonFlags & RepairFlags,
  terminal: (outcome: Repair, left: Review) => string,
): Promise<Result> {
  const outcome = await repair({ ...request, only, unsafe: flags.unsafe });
  if (!flags.dryRun) writeRepair(flags.directory, outcome.files);
  const left = floor ? await review({ ...request, only, floor, head: outcome.tree }) : outcome.after;
  const json = {
    repaired: outcome.applied.map(findingData),
    dropped: outcome.dropped.map(({ finding, reason }) => ({ ...findingData(finding), reason })),
    patch: patchOf(outcome.files),
  };
  const notes = outcome.applied.map(
    ({ file, fix }) => `${flags.dryRun ? 'Would repair' : 'Repaired'} ${file}: ${fix.description}.`,
  );
  const output = await render(left, flags, { terminal: () => terminal(outcome, left), json, notes });
  return { output, status: statusOf(left.gating) };
}

function describe(
  { applied, dropped, files }: Repair,
  left: Review,
  { dryRun, unsafe }: RepairFlags,
): string {
  const titled = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colours.bold(title), ...lines] : [];
  const serious = left.findings.filter(({ severity }) => severity === 'blocker' || severity === 'major');
  const waiting = unsafe ? 0 : left.findings.filter(({ fix }) => fix?.safety === 'unsafe').length;
  const levels = countBySeverity(left.findings);
  return joinParagraphs([
    dryRun ? patchOf(files).split('\n').slice(0, -1).map(diffLine) : [],
    titled(
      dryRun ? 'Would repair' : 'Repaired',
      applied.map(
        ({ file, fix, rule }) =>
          `  ${colours.green('✓')} ${printable(`${file}: ${fix.description}`)} ${colours.dim(`[${rule}]`)}`,
      ),
    ),
    titled(
      'Not applied',
      dropped.map(
        ({ finding, reason }) => `  ${printable(`${finding.file}: ${finding.fix.description}: ${reason}.`)}`,
      ),
    ),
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
function diffLine(line: string): string {
  const text = line.replace(/[^\t\r]+|\r(?!$)/g, printable);
  return line.startsWith('+') ? colours.green(text) : line.startsWith('-') ? colours.red(text) : text;
}
