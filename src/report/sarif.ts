import type { Finding } from '../core/finding.js';
import { count } from '../core/phrases.js';
import { presetLevel, type RuleInfo } from '../core/rule.js';
import type { Level } from '../core/settings.js';
import { VERSION } from '../core/version.js';
import type { Review } from '../review/types.js';
import { printable } from './escape.js';
import { fingerprintsOf } from './fingerprint.js';
import { jsonText } from './json.js';

/** GitHub refuses a run with more. Findings are sorted, so the least severe are left out. */
const MOST_RESULTS = 25_000;

const LEVELS: Readonly<Record<Level, string>> = {
  blocker: 'error',
  major: 'warning',
  minor: 'note',
  info: 'note',
  off: 'none',
};

/** In a SARIF message, brackets make a link and braces a placeholder. */
const literal = (text: string): string =>
  printable(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

const locationOf = ({ file, line, column, endLine, endColumn }: Finding): object => ({
  physicalLocation: {
    artifactLocation: {
      uri: file.split('/').map(encodeURIComponent).join('/') || '.',
      uriBaseId: '%SRCROOT%',
    },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  },
});

/** What the results do not show: checks that could not run, and findings past the cap. */
function notificationsOf({ skipped, findings }: Review): object[] {
  const leftOut = findings.length - MOST_RESULTS;
  return [
    ...skipped.map(({ rule, reason }) => `Not checked: ${rule}: ${reason}`),
    ...(leftOut > 0
      ? [`Left out to fit GitHub's limit: ${count(leftOut, 'finding')}, the least severe.`]
      : []),
  ].map((text) => ({ level: 'warning', message: { text: literal(text) } }));
}

export function renderSarif(
  review: Review,
  rules: readonly RuleInfo[],
  rulePage?: (rule: string) => string | undefined,
): string {
  const fingerprints = fingerprintsOf(review.findings);
  const driver = {
    name: 'planvet',
    semanticVersion: VERSION,
    rules: rules.map((rule) => ({
      id: rule.id,
      shortDescription: { text: literal(rule.summary) },
      fullDescription: { text: literal(rule.reason) },
      help: { text: literal(rule.reason) },
      helpUri: rulePage?.(rule.id),
      defaultConfiguration: { level: LEVELS[presetLevel(rule, review.settings.preset)] },
    })),
  };
  const results = review.findings.slice(0, MOST_RESULTS).map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex((rule) => rule.id === finding.rule),
    level: LEVELS[finding.severity],
    message: { text: literal(`${finding.message} ${finding.hint}`) },
    locations: [locationOf(finding)],
    // GitHub reads only `primaryLocationLineHash`.
    partialFingerprints: { primaryLocationLineHash: fingerprints.get(finding) },
    ...(review.hasBase && { baselineState: finding.status === 'introduced' ? 'new' : 'unchanged' }),
    properties: { severity: finding.severity },
  }));
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications: notificationsOf(review) }];
  return jsonText({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, invocations, columnKind: 'utf16CodeUnits', results }],
  });
}
