import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import type { StandIn, WorkflowEvent } from '../stand-in/index.js';

const BUNDLE = fileURLToPath(new URL('../../dist/action/index.js', import.meta.url));
const ACTION_FILE = fileURLToPath(new URL('../../action.yml', import.meta.url));

export interface RunOptions {
  /** The step's `with:`. The rest have the defaults of action.yml, and `token` is the stand-in's. */
  inputs?: Record<string, string | number | boolean>;
  env?: Record<string, string>;
  node?: string;
  nodeFlags?: string[];
}

export interface ActionRun<Report = unknown> {
  /** Null if a signal ended the process. */
  status: number | null;
  stdout: string;
  stderr: string;
  outputs: Record<string, string>;
  summary: string;
  /** The JSON file that the output `report` names. */
  report: Report | undefined;
  /** What the run left in its working directory, such as a SARIF file, by path. */
  files: Record<string, string>;
  /** From starting the process to its end. */
  durationMs: number;
}

/** Runs the built Action against the stand-in as a runner would, without a checkout. */
export async function runAction<Report = unknown>(
  github: StandIn,
  event: WorkflowEvent,
  { inputs = {}, env = {}, node = process.execPath, nodeFlags = [] }: RunOptions = {},
): Promise<ActionRun<Report>> {
  const temp = mkdtempSync(join(tmpdir(), 'planvet-run-'));
  const file = (name: string, content = ''): string => {
    writeFileSync(join(temp, name), content);
    return join(temp, name);
  };
  try {
    const workspace = join(temp, 'workspace');
    mkdirSync(workspace);
    const allInputs = Object.entries({ ...defaultInputs(), token: github.settings.token, ...inputs });
    const runnerEnv = {
      ...Object.fromEntries(allInputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
      GITHUB_REPOSITORY: github.fullName,
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_REF_NAME: event.ref.replace(/^refs\/\w+\//, ''),
      GITHUB_API_URL: github.apiUrl,
      GITHUB_GRAPHQL_URL: github.graphqlUrl,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_OUTPUT: file('output'),
      GITHUB_STEP_SUMMARY: file('summary.md'),
      GITHUB_WORKSPACE: workspace,
      GITHUB_RUN_ID: '1',
      GITHUB_RUN_ATTEMPT: '1',
      RUNNER_TEMP: temp,
    };
    const start = performance.now();
    const child = spawn(node, [...nodeFlags, BUNDLE], { cwd: workspace, env: { ...runnerEnv, ...env } });
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const durationMs = performance.now() - start;
    const outputs = parseOutputs(readFileSync(runnerEnv.GITHUB_OUTPUT, 'utf8'));
    return {
      status: child.exitCode,
      stdout,
      stderr,
      outputs,
      summary: readFileSync(runnerEnv.GITHUB_STEP_SUMMARY, 'utf8'),
      report: outputs.report
        ? (JSON.parse(readFileSync(resolve(workspace, outputs.report), 'utf8')) as Report)
        : undefined,
      files: readFiles(workspace),
      durationMs,
    };
  } finally {
    rmSync(temp, { recursive: true });
  }
}

function defaultInputs(): Record<string, string> {
  const { inputs } = parse(readFileSync(ACTION_FILE, 'utf8')) as {
    inputs: Record<string, { default?: string }>;
  };
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? '']));
}

/** `@actions/core` writes each output as a here-document. */
function parseOutputs(content: string): Record<string, string> {
  const documents = [...content.matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms)];
  return Object.fromEntries(documents.map(([, name = '', , value = '']) => [name, value]));
}

function readFiles(dir: string): Record<string, string> {
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(dir, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(dir, path), 'utf8')]));
}
