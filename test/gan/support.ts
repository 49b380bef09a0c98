import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { project } from '../../src/formats/gan/rules/examples.js';
import { filesIn } from '../support/files.js';
import { findingsOf } from '../support/review.js';

const SOUND = '__fixtures__/sound/gan';

export const SAMPLES = readdirSync(SOUND);

export const sample = (name) => filesIn(join(SOUND, name));

/** The files with one piece of text replaced in one of them. */
export function edited(files, path, found, put) {
  const text = files[path].replace(found, () => put);
  if (text === files[path]) throw new Error(`${path} has no ${found}`);
  return { ...files, [path]: text };
}

/** Each finding as "rule severity", without the family. */
export const verdicts = async (files, options = {}) =>
  (await findingsOf('gan/', files, options)).map(({ rule, severity }) => `${rule.slice(4)} ${severity}`);

/** The findings of the example project after one replacement in its plan. */
export const verdictsAfter = (found, put) =>
  verdicts(edited(project().files, '.gan/saved-searches.md', found, put));
