import { project, SECOND_PLAN } from '../examples.js';
import { nameOfPlan, placeOfField, planRule } from './define.js';

export const missingMustHaves = planRule({
  id: 'plan/missing-must-haves',
  summary: 'A plan has no `must_haves`.',
  reason: "They state the plan's goal in terms that can be checked, and the phase is verified against them.",
  severity: 'major',
  examples: () => ({
    bad: project({
      [SECOND_PLAN]: (project().files[SECOND_PLAN] ?? '').replace(/must_haves:.*?(?=---)/s, ''),
    }),
    good: project(),
  }),
  *check(plan, context) {
    const { document } = plan;
    const value = document.field('must_haves')?.value;
    if (!document.lacks('must_haves') && !(value?.kind === 'text' && value.value === '')) return;
    const isInBody = /^(?:<must[_-]haves>|#+ must[_ -]haves|must_haves:)/im.test(
      plan.source.text.slice(document.body.start),
    );
    yield {
      at: placeOfField(plan, 'must_haves'),
      subject: 'must_haves',
      message: `${nameOfPlan(plan)} has no \`must_haves\`${isInBody ? ' in its front matter, where GSD reads them' : ''}.`,
      hint: `${isInBody ? 'Move them into' : 'Add `must_haves` to'} the front matter, with \`truths\`, \`artifacts\` and \`key_links\`.`,
      atMost: isInBody ? context.lenient('minor') : undefined,
    };
  },
});
