import { quote } from '../../../../core/phrases.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

const IMPERATIVE =
  /^(?:install|create|add|implement|write|set ?up|configure|refactor|update|build|wire|migrate) (.+)$/i;

/** A verb further on makes the first word a noun: "Install script exits 0". */
const STATEMENT =
  /\b(?:is|are|was|can|cannot|will|must|should|has|have|does|do|not|never|no|only|still|\w{2,}(?:ed|[^s]s))\b(?=.*\w)|\b(?:works?|pass(?:es)?|succeeds?|completes?|fails?|exists?|runs?|\w+ed)\b/i;

export const taskLikeTruth = planRule({
  id: 'plan/task-like-truth',
  summary: 'A truth is a task, such as "Install bcrypt", and not an outcome.',
  reason: 'A task can be done while its goal is missed. A truth should be something that a user can observe.',
  severity: 'minor',
  blindSpot:
    'It knows short English commands that start with a common verb, and cannot tell whether an outcome matters.',
  examples: () => spoiled(['A customer sees the refund on their statement', 'Install the payments library']),
  *check(plan) {
    for (const { value, at } of plan.document.mustHaves?.truths ?? []) {
      const object = value.length <= 80 ? IMPERATIVE.exec(value)?.[1] : undefined;
      if (!object || (!/^(?:the|an?) /i.test(object) && STATEMENT.test(object))) continue;
      yield {
        at,
        subject: value,
        message: `The truth ${quote(value)} of ${nameOfPlan(plan)} is a task, not an outcome.`,
        hint: 'Say what a user can observe once it is done.',
      };
    }
  },
});
