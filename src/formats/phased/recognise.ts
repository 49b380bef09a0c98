import type { Source } from '../../core/source.js';
import { formatOfUnread, headingsOf } from '../markdown-plans.js';
import { readPhaseHeading, sectionNameOf, subjectOfTitle, type SectionName } from './headings.js';

/**
 * Many tools write an "Implementation Plan" with phases, criteria and dependencies. What sets this format apart
 * is a pre-mortem or agent assignments among its other sections.
 */
export function resemblesPhasedPlan(source: Source): boolean {
  if (source.unreadable) return formatOfUnread(source) === 'phased';
  if (!/implementation\s+plan/i.test(source.text)) return false;
  const headings = headingsOf(source);
  const subject = subjectOfTitle(headings.find(({ depth }) => depth === 1)?.text ?? '');
  const isBlankTemplate = /^[[<{].*[\]>}]$/.test(subject ?? '');
  if (subject === undefined || isBlankTemplate) return false;
  if (!headings.some(({ text }) => readPhaseHeading(text))) return false;

  const found = new Set(headings.filter(({ depth }) => depth <= 2).map(({ text }) => sectionNameOf(text)));
  const among = (...names: SectionName[]): number => names.filter((name) => found.has(name)).length;
  const distinctive = among('preMortem', 'assignments');
  const common = among('context', 'criteria', 'dependencies', 'verification');
  if (!found.has('tasks')) return distinctive === 2 || (distinctive === 1 && common === 4);
  const hasInlineOwners = /[(. ](?:Agent|Owner): `?[a-z]+-[a-z]/.test(source.text);
  return distinctive > 0 || (hasInlineOwners && common >= 2);
}
