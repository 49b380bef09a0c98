import { expect, test } from '@jest/globals';
import { delivered, LEDGER } from '../../../src/formats/gsd/rules/delivery/examples.js';
import { FIRST_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf } from '../../support/review.js';

const TRUTH = 'A customer sees the refund on their statement';

test.each([
  [TRUTH, 'Everything compiles', 1],
  [TRUTH, 'The statement shows a customer each refund', 0],
  [`node --check ${LEDGER}`, 'true', 1],
  [`node --check ${LEDGER}`, 'npm test', 0],
])('putting for %j the text %j weakens the plan %i times', async (found, put, amount) => {
  const { files, base } = delivered({ [FIRST_PLAN]: [[found, put]] });
  expect(await findingsOf('delivery/weakened-plan', files, { base })).toHaveLength(amount);
});
