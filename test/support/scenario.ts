import { FIRST_PLAN, PHASE, project, SECOND_PLAN, task } from '../../src/formats/gsd/rules/examples.js';
import { Remote } from '../../src/github/remote.js';
import { BOT, StandIn, type StandInOptions } from '../stand-in/index.js';
import { Repository, type Files } from './repository.js';
import { runAction } from './run-action.js';

export { FIRST_PLAN, PHASE, SECOND_PLAN };
export const CONFIG = '.github/planvet.yml';
export const SOUND_PROJECT = project().files;

/** The second plan with some text replaced. */
export const edited = (found: string, put: string): Files => ({
  [SECOND_PLAN]: project({ [SECOND_PLAN]: [[found, put]] }).files[SECOND_PLAN],
});

/** Changes to the sound project. `BLOCKED` brings one blocker, `plan/incomplete-task`. */
export const SOUND = edited('A customer sees', 'A buyer sees');
export const BLOCKED = edited('  <verify>node --check src/route.js</verify>\n', '');
/** A plan in the wave of the one that it depends on, which has a safe fix on one line. */
export const MENDABLE = edited('wave: 2', 'wave: 1');

/** So many tasks without `<verify>`, each a blocker. */
export function manyBlockers(amount: number): Files {
  const tasks = Array.from({ length: amount }, (_, index) =>
    task(index + 3, `Add refund reason ${index}`, 'src/route.js').replace(/ *<verify>.*\n/, ''),
  );
  return edited('</tasks>', `${tasks.join('')}</tasks>`);
}

export const manyFiles = (amount: number, folder = '.assets'): Files =>
  Object.fromEntries(Array.from({ length: amount }, (_, index) => [`${folder}/${index}.txt`, 'x\n']));

/** A client whose waits before a retry last milliseconds. */
export const remoteFor = (github: StandIn): Remote =>
  new Remote({
    owner: github.owner,
    repo: github.repo,
    token: github.settings.token,
    apiUrl: github.apiUrl,
    log: () => undefined,
    secondMs: 1,
  });

interface Setting extends StandInOptions {
  /** What `main` has besides the sound project. */
  base?: Files;
  fork?: string;
}

/** Runs `test` on a pull request of the branch `plans`, which makes a change to the sound project on `main`. */
export async function withPull(change: Files, { base, fork, ...options }: Setting, test): Promise<void> {
  const repository = Repository.create();
  repository.commit({ ...SOUND_PROJECT, ...base });
  repository.branch('plans');
  const head = repository.commit(change);
  const github = await StandIn.start(repository, options);
  const pull = github.openPull({ head: 'plans', fork });
  try {
    await test({
      repository,
      github,
      pull,
      head,
      /** Runs the built Action, by default for the pull request's newest commit. */
      run: (inputs = {}, event = github.events.pullRequest(pull), env = {}) =>
        runAction(github, event, { inputs, env }),
      /** Comments on the pull request, and runs the built Action for that. */
      async say(author: string, text: string, eventOptions = {}) {
        const comment = github.addComment(pull.number, author, text);
        const result = await runAction(github, github.events.issueComment(comment, eventOptions));
        const bodies = github.comments.map(({ body }) => body);
        return {
          ...result,
          reactions: comment.reactions.map(({ content }) => content),
          answers: bodies.filter((body) => body.startsWith(`<!-- planvet:reply ${comment.id} -->`)),
        };
      },
      /** Adds the comment of an earlier run. */
      earlier: (text: string) => github.addComment(pull.number, BOT, `<!-- planvet:review -->\n${text}`),
      commitOnMain(files: Files): string {
        repository.checkout('main');
        const commit = repository.commit(files);
        repository.checkout('plans');
        return commit;
      },
    });
  } finally {
    await github.stop();
    repository.remove();
  }
}

export const writesTo = (github: StandIn) =>
  github.requests.filter(({ method, path }) => method !== 'GET' && path !== '/graphql');

/** The lines that the runner would obey. */
export const commandsIn = (log: string): string[] =>
  log.split(/[\r\n]/).filter((line) => /^\s*::/.test(line) || line.includes('##['));
