import { project } from '../../src/formats/gsd/rules/examples.js';
import { review } from '../../src/review/review.js';
import { resolveRange, RevisionTree } from '../../src/tree/revision.js';
import { requestFor } from '../support/review.js';
import { repositoryWith } from '../tree/support.js';

export { FIRST_PLAN, PHASE, SECOND_PLAN, task } from '../../src/formats/gsd/rules/examples.js';

/** The files of the sound project, varied. */
export const varied = (variations = {}) => project(variations).files;

export const NO_VERIFY = ['  <verify>node --check src/route.js</verify>\n', ''];

const repository = repositoryWith();

/** Reviews the commit that turns the files `before` into the files `after`. */
export async function reviewCommit(before, after, options = {}) {
  repository.git('rm', '-rq', '--ignore-unmatch', '.');
  const base = repository.commit(before);
  repository.git('rm', '-rq', '.');
  return reviewRange(repository, base, repository.commit(after), options);
}

export async function reviewRange({ dir }, base, head, options = {}) {
  const range = await resolveRange(dir, base, head);
  const [mergeBase, tip] = [range.mergeBase, range.head].map((sha) => new RevisionTree(dir, sha));
  return review({ ...(await requestFor({}, options)), base: mergeBase, head: tip });
}

export function moved(files, from, to) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path.replace(from, to), text]));
}

/** The blockers and majors of a review, by what became of them. */
export function outcomeOf({ findings, resolved }) {
  const serious = (some) =>
    some.filter(({ severity }) => /blocker|major/.test(severity)).map(({ rule }) => rule);
  const having = (status) => serious(findings.filter((finding) => finding.status === status));
  const outcome = {
    introduced: having('introduced'),
    existing: having('existing'),
    resolved: serious(resolved),
  };
  return Object.fromEntries(Object.entries(outcome).filter(([, rules]) => rules.length > 0));
}
