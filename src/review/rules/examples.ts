import type { Example } from '../../core/rule.js';

/** A repository with one sound quick-task plan, with lines added to its front matter and its body. */
export function quickTask(frontMatter: string[], body: string[]): Example {
  const plan = [
    '---',
    'autonomous: true',
    ...frontMatter,
    '---',
    ...body,
    '<task type="auto">',
    '  <name>Round the total</name>',
    '  <files>src/total.js</files>',
    '  <action>Round the result of `total()` in src/total.js to two decimals.</action>',
    '  <verify>node --test test/total.test.js</verify>',
    '  <done>It works.</done>',
    '</task>',
    '',
  ];
  return { files: { '.planning/quick/1-rounding/1-PLAN.md': plan.join('\n') } };
}
