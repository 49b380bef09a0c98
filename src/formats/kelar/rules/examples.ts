import { replaceOnce, type Replacement } from '../../../core/examples.js';
import type { Example } from '../../../core/rule.js';

/** The small project that the examples of KELAR rules vary. As it stands, it has no finding. */
export const PLAN = '.kelar/plans/refunds-plan.xml';

const TEXT = `<kelar_plan>
  <meta>
    <feature>refunds</feature>
    <goal>A clerk can refund an order.</goal>
    <wave_count>2</wave_count>
  </meta>
  <wave number="1" title="Foundation" parallel="true">
    <task id="1.1">
      <title>Record refunds</title>
      <file>src/ledger.ts</file>
      <action>Add \`recordRefund(orderId)\`, which returns the new balance.</action>
      <verify>npm test -- ledger</verify>
      <done>A refund of 250 cents leaves a balance of 750.</done>
      <depends_on></depends_on>
    </task>
    <task id="1.2">
      <title>Word the refund receipt</title>
      <file>src/receipt.ts</file>
      <action>Add \`receiptFor(order)\`. Import \`formatCents\` from \`src/money.ts\`.</action>
      <verify>npm test -- receipt</verify>
      <done>The receipt for 250 cents shows "2.50".</done>
      <depends_on></depends_on>
    </task>
  </wave>
  <wave number="2" title="Route" parallel="true">
    <task id="2.1">
      <title>Add the refund route</title>
      <file>src/routes/refund.ts</file>
      <action>Add \`postRefund\`, which calls \`recordRefund\` and returns 201.</action>
      <verify>npm test -- routes</verify>
      <done>An unknown order gets 404.</done>
      <depends_on>1.1, 1.2</depends_on>
    </task>
  </wave>
  <out_of_scope>Partial refunds.</out_of_scope>
  <risks>
    <risk level="LOW">A double click could refund twice.</risk>
  </risks>
</kelar_plan>
`;

/** The project with some of the plan's text replaced, and with further files. */
export function project(replacements: readonly Replacement[] = [], others: Example['files'] = {}): Example {
  const plan = replacements.reduce(replaceOnce, TEXT);
  const money = 'export const formatCents = (cents: number) => (cents / 100).toFixed(2);\n';
  return { files: { [PLAN]: plan, 'src/money.ts': money, ...others } };
}

/** The usual pair: the plan with some text replaced, against the project as it stands. */
export const spoiled = (...replacements: Replacement[]): { bad: Example; good: Example } => ({
  bad: project(replacements),
  good: project(),
});

export const FIRST_ACTION = 'Add `recordRefund(orderId)`, which returns the new balance.';

/** Puts further sentences at the end of task 1.1's action. */
export const alsoSaying = (sentences: string): Replacement => [FIRST_ACTION, `${FIRST_ACTION} ${sentences}`];

/** Adds a task at the end of wave 2. */
export const withTask = (title: string, file: string, action: string, dependsOn = ''): Replacement => [
  '  </wave>\n  <out_of_scope>',
  `    <task id="2.2">
      <title>${title}</title>
      <file>${file}</file>
      <action>${action}</action>
      <verify>npm test</verify>
      <done>\`npm test\` exits with 0.</done>
      <depends_on>${dependsOn}</depends_on>
    </task>
  </wave>
  <out_of_scope>`,
];
