/**
 * Command output in the docs. A `console` block that follows `<!-- run in FOLDER -->` holds lines of
 * `$ planvet …`, each with its output. The commands run in turn, in a git repository made from a copy of FOLDER.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { EXAMPLE_NOW } from '../src/core/rule.js';
import { GIT_ENV, Repository } from '../test/support/repository.js';

const TRANSCRIPT = /^(<!-- run in (\S+) -->\n+(`{3,})console\n)(.*?)^\3$/gms;

/** Every Markdown page of the project, from its root. */
export const pages = (): string[] =>
  [
    ...readdirSync('.'),
    ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((path) => `docs/${path}`),
  ].filter((path) => path.endsWith('.md'));

/** The page with the output that its commands give now. `planvet` is the arguments with which Node runs the CLI. */
export const withFreshOutput = (page: string, planvet: readonly string[]): string =>
  page.replace(TRANSCRIPT, (_, opening: string, folder: string, fence: string, body: string) => {
    const repository = Repository.create();
    try {
      cpSync(folder, repository.dir, { recursive: true });
      repository.commit({}, 'Add the plans', EXAMPLE_NOW);
      const transcript = (body.match(/^\$ planvet.*/gm) ?? []).map((line) => {
        const args = [...planvet, ...line.split(' ').slice(2), '--now', EXAMPLE_NOW];
        const run = spawnSync(process.execPath, args, {
          cwd: repository.dir,
          env: { ...GIT_ENV, GITHUB_API_URL: process.env.GITHUB_API_URL },
          encoding: 'utf8',
        });
        return `${line}\n${run.stderr}${run.stdout}`;
      });
      return `${opening}${transcript.join('\n')}${fence}`;
    } finally {
      repository.remove();
    }
  });
