import { quote } from '../../../core/phrases.js';
import type { Risk } from '../model.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

/** Whether Med × Med (4) outranks High × Low (3) depends on the scale, so either order is right. */
const outranks = ({ score: a = NaN }: Risk, { score: b = NaN }: Risk): boolean =>
  a > b && !(a === 4 && b === 3);

export const riskRegister = phasedRule({
  id: 'phased/risk-register',
  summary: 'The pre-mortem has too many entries, or is not ranked by probability times impact.',
  reason:
    'Readers attend to the top of the list, so the gravest risks belong there. Past ten entries, the rest is noise.',
  severity: 'minor',
  options: { max: { default: 10, about: 'The most entries.' } },
  examples: () => spoiled(['never used | Low | Low', 'never used | High | High']),
  *check({ risks }, { options }) {
    const surplus = risks[options.max];
    if (surplus) {
      yield {
        at: surplus.at,
        subject: 'length',
        message: `The pre-mortem has ${risks.length} entries, and the limit is ${options.max}.`,
        hint: `Keep the ${options.max} with the highest probability times impact.`,
      };
    }
    let lowest: Risk | undefined;
    for (const risk of risks) {
      if (lowest && outranks(risk, lowest)) {
        yield {
          at: risk.at,
          subject: 'ranking',
          message: `The risks are not ranked: ${quote(risk.name, 50)} stands below the lesser ${quote(lowest.name, 50)}.`,
          hint: 'Sort the rows by probability times impact, highest first.',
        };
        return;
      }
      if ((risk.score ?? Infinity) < (lowest?.score ?? Infinity)) lowest = risk;
    }
  },
});
