import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { PLACEHOLDER } from '../../src/cli/workflows.js';
import type { Settings, StandIn, WorkflowEvent } from '../../test/stand-in/index.js';

export interface ActRun {
  readonly passed: boolean;
  readonly log: string;
}

/** Runs an example workflow, with a token that has only the permissions that the workflow asks for. */
export async function act(github: StandIn, name: string, event: WorkflowEvent): Promise<ActRun> {
  if (Object.keys(networkInterfaces()).join() !== 'lo') {
    throw new Error('act must run in a network namespace of its own. Use `npm run act`.');
  }
  const workflow = readFileSync(join('examples/workflows', name), 'utf8');
  github.settings.permissions = (parse(workflow) as Pick<Settings, 'permissions'>).permissions;

  const temp = mkdtempSync(join(tmpdir(), 'planvet-act-'));
  try {
    const checkout = join(temp, 'checkout');
    github.repository.git('clone', '--quiet', '--branch=main', '.', checkout);
    for (const path of ['action.yml', 'dist/action'])
      cpSync(path, join(checkout, 'planvet', path), { recursive: true });
    // Offline, act can only use an action from the workspace, which it fills when it meets a checkout step.
    const local = workflow.replace(PLACEHOLDER, 'actions/checkout@v6\n      - uses: ./planvet');
    writeFileSync(join(temp, name), local);
    writeFileSync(join(temp, 'event.json'), JSON.stringify(event.payload));

    const addresses = {
      GITHUB_REPOSITORY: github.fullName,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_GRAPHQL_URL: github.graphqlUrl,
      GITHUB_SERVER_URL: github.serverUrl,
    };
    const args = [
      [event.name, '--workflows', join(temp, name), '--eventpath', join(temp, 'event.json')],
      ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
      ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      // Without a token of ours, act would take a real one from the `gh` command.
      ['--secret', `GITHUB_TOKEN=${github.settings.token}`],
      Object.entries(addresses).flatMap(([key, value]) => ['--env', `${key}=${value}`]),
    ].flat();
    const env = {
      ...addresses,
      PATH: process.env.PATH,
      HOME: temp,
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${temp}/none.sock`,
    };
    const child = spawn('act', args, { cwd: checkout, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { passed: child.exitCode === 0, log: stderr + stdout };
  } finally {
    rmSync(temp, { recursive: true, force: true });
  }
}
