import { context } from '@actions/github';
import { defaults as toolkit } from '@actions/github/lib/utils';
import { FORMATS } from '../formats/index.js';
import { Remote } from '../github/remote.js';
import type { Reviewer } from '../github/review-commits.js';
import { ObjectStore } from '../github/tree.js';
import { addressesOf, type Addresses } from './addresses.js';
import type { Inputs } from './inputs.js';
import type { Log } from './log.js';

/** All that one run of the Action works with. */
export interface Job {
  readonly inputs: Inputs;
  readonly log: Log;
  readonly remote: Remote;
  readonly reviewer: Reviewer;
  readonly addresses: Addresses;
}

export function startJob(inputs: Inputs, log: Log): Job {
  const { token, configPath, overrides } = inputs;
  const remote = new Remote({
    ...context.repo,
    token,
    apiUrl: context.apiUrl,
    log: (message) => log.info(message),
    fetch: toolkit.request?.fetch as typeof fetch,
  });
  return {
    inputs,
    log,
    remote,
    reviewer: { store: new ObjectStore(remote), formats: FORMATS, now: new Date(), configPath, overrides },
    addresses: addressesOf(context),
  };
}

/** Runs a step that only shows the verdict, so its failure is a warning. Returns whether it worked. */
export async function tryTo(
  { log, remote }: Job,
  what: string,
  permission: string,
  step: () => Promise<unknown>,
): Promise<boolean> {
  try {
    await step();
    return true;
  } catch (error) {
    log.warn(`Could not ${what}. ${remote.explain(error, permission)}`);
    return false;
  }
}
