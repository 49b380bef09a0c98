import { replaceOnce, type Replacement } from '../../../core/examples.js';
import type { Example } from '../../../core/rule.js';

export const PLAN_PATH = 'gift-cards.md';

/** The plan that the examples of phased rules vary. As it stands, it has no finding. */
export const PLAN = `# Implementation Plan: Gift cards

## Context
Customers ask for gift cards, and support issues them by hand.

## Success Criteria
- [ ] A card bought for 25 euros pays for an order of 25 euros

## Pre-Mortem
| Risk | Probability | Impact | Mitigation |
|---|---|---|---|
| A card is spent twice | High | High | Lock its row during checkout |
| Codes are guessed | Med | High | Use 16 random characters |
| Cents are lost in rounding | Med | Med | Store whole cents |
| The email is late | Low | Med | Show the code on the receipt |
| A card is never used | Low | Low | Send a reminder after a year |

## Tasks

### Phase 1: Selling (M)
Success criteria: \`npm test -- sell\` exits 0.

- [ ] Sell a card — \`src/cards/sell.ts\`. Owner: \`backend-specialist\`.

Rollback: take the card out of the catalogue.

### Phase 2: Redeeming (S)
Success criteria: checkout shows the balance that is left.

- [ ] Accept a code at checkout — \`src/checkout/pay.ts\`. Owner: \`frontend-specialist\`.

Rollback: hide the code field.

## Dependencies
\`\`\`
Phase 1 → Phase 2
\`\`\`

## Verification
1. Buy a card on staging and spend it.

## Agent Assignments
| Task | Agent | Reason |
|---|---|---|
| Sell a card | backend-specialist | Knows the ledger |
| Accept a code at checkout | frontend-specialist | Knows the payment form |
`;

export function planWith(...replacements: readonly Replacement[]): Example {
  return { files: { [PLAN_PATH]: replacements.reduce(replaceOnce, PLAN) } };
}

/** The usual pair: the plan with some text replaced, against the plan as it stands. */
export const spoiled = (...replacements: readonly Replacement[]): { bad: Example; good: Example } => ({
  bad: planWith(...replacements),
  good: planWith(),
});

/** Adds phases after the second. */
export const morePhases = (...headings: readonly string[]): Replacement => [
  '## Dependencies',
  `${headings.map((heading) => `### ${heading}\nSuccess criteria: \`npm test\` exits 0.\n\nRollback: revert its commit.\n\n`).join('')}## Dependencies`,
];
