/** One pull request's way through the three example workflows. scripts/act/run starts it. */
import assert from 'node:assert/strict';
import { project, SECOND_PLAN } from '../../src/formats/gsd/rules/examples.js';
import { StandIn, type WorkflowEvent } from '../../test/stand-in/index.js';
import { Repository } from '../../test/support/repository.js';
import { act } from './act.js';

const repository = Repository.create();
repository.commit(project({ '.planning/STATE.md': [['Phase: 1 of', 'Phase: 7 of']] }).files);
repository.branch('plans');
// An escape that YAML does not have: a blocker with a safe fix.
repository.commit({ [SECOND_PLAN]: repository.read(SECOND_PLAN).replace('"refund"', '"refund\\("') });
const github = await StandIn.start(repository);
const pull = github.openPull({ head: 'plans' });

async function step(
  title: string,
  workflow: string,
  event: WorkflowEvent,
  check: (passed: boolean) => void,
): Promise<void> {
  const { passed, log } = await act(github, workflow, event);
  try {
    // A write that the token may not make is only a warning. A finding's annotation has a title.
    assert.doesNotMatch(log, /::warning::/);
    check(passed);
    console.log(`✓ ${title}`);
  } catch (error) {
    console.error(`✗ ${title}\n${log}`);
    throw error;
  }
}

const lastComment = (): string => github.comments.at(-1)?.body ?? '';

try {
  await step(
    'The review fails on a blocker, comments and annotates',
    'planvet.yml',
    github.events.pullRequest(pull),
    (passed) => {
      assert.equal(passed, false);
      assert.match(lastComment(), /needs revision/);
      assert.equal(github.checkRuns.at(-1)?.annotations[0]?.path, SECOND_PLAN);
    },
  );

  const forPull = github.events.workflowDispatch('main', {
    'pull-request': String(pull.number),
    unsafe: 'false',
  });
  await step(
    'A repair of the pull request opens one into its branch',
    'planvet-repair.yml',
    forPull,
    (passed) => {
      assert.ok(passed);
      assert.equal(github.pulls[1]?.base, 'plans');
    },
  );

  await step(
    'A repair without inputs opens one into the branch',
    'planvet-repair.yml',
    github.events.workflowDispatch(),
    (passed) => {
      assert.ok(passed);
      assert.equal(github.pulls[2]?.base, 'main');
    },
  );

  repository.git('merge', '--quiet', '--ff-only', github.pulls[1]?.head ?? '');
  await step(
    'With the repair merged, the review passes',
    'planvet.yml',
    github.events.pullRequest(pull, 'synchronize'),
    (passed) => {
      assert.ok(passed);
      assert.match(lastComment(), /approved/);
    },
  );

  const checksBefore = github.checkRuns.length;
  const command = github.events.issueComment(github.addComment(pull.number, 'maintainer', '/planvet review'));
  await step('The bot reviews on command', 'planvet-bot.yml', command, (passed) => {
    assert.ok(passed);
    assert.equal(github.checkRuns.length, checksBefore + 1);
  });
} finally {
  await github.stop();
  repository.remove();
}
