import { list } from '../../../core/phrases.js';
import { textIn } from '../plan/entry.js';
import { missingSlots } from '../plan/scenarios.js';
import { AUTH_SCENARIO, spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

export const missingScenario = planRule({
  id: 'gan/missing-scenario',
  summary: 'One of the four scenario slots is gone: happy path, empty state, error state or auth-required.',
  reason:
    'A state without a scenario is neither built nor tested, and nobody decided so. A slot that cannot apply stays, and says why.',
  severity: 'blocker',
  examples: () => spoiled([AUTH_SCENARIO, '']),

  *check({ scenarios, aboutAllScenarios, sections, titleAt }) {
    if (scenarios.length === 0 && /\bhappy\b/i.test(textIn(aboutAllScenarios))) {
      yield { skipped: 'the scenarios of a GAN plan do not start with an id such as `S1`' };
      return;
    }
    const missing = missingSlots(scenarios);
    if (missing.length === 0) return;
    yield {
      at: sections.get('Scenarios')?.at ?? titleAt,
      subject: missing.join(),
      message: `The plan has no ${list(missing, 'or')} scenario.`,
      hint: 'Add the scenario. If it cannot apply, keep its heading and write `N/A — ` with the evidence.',
    };
  },
});
