import type { Finding } from '../core/finding.js';
import { nameOf } from '../core/paths.js';
import { code, count } from '../core/phrases.js';
import { SEVERITIES, worstOf } from '../core/severity.js';
import { markdownText } from './escape.js';
import { ofSeverity, SEVERITY_HEADINGS } from './headline.js';

/** One phase's findings, in the layout that GSD's planner expects from its checker. */
export function renderCheckerReport(
  phase: string,
  plans: readonly string[],
  findings: readonly Finding[],
): string {
  const item = ({ file, line, message, hint, rule }: Finding): string =>
    `- ${markdownText(`${code(`${nameOf(file)}:${line}`)}: ${message} ${hint}`)} (\`${rule}\`)`;
  const groups = SEVERITIES.map((severity) => {
    const items = ofSeverity(findings, severity).map(item);
    return `**${SEVERITY_HEADINGS[severity]}:**\n${items.join('\n') || '- None'}`;
  });
  const verdict = worstOf(findings) === 'blocker' ? 'needs revision' : 'approved';
  return `${[
    `# Plan check: ${markdownText(code(phase))}`,
    `planvet checked ${count(plans.length, 'plan')}. Verdict: ${verdict}.`,
    ...(findings.length > 0 ? ['## ISSUES FOUND', ...groups] : ['## VERIFICATION PASSED']),
  ].join('\n\n')}\n`;
}
