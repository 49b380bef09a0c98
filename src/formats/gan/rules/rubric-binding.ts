import { code } from '../../../core/phrases.js';
import { flatten } from '../plan/entry.js';
import { staleHashOf } from '../rubric/bind.js';
import { digestOf, hashesIn } from '../rubric/hash.js';
import { project, RUBRIC, RUBRIC_PATH } from './examples.js';
import { planRule } from './plan-rule.js';

/** A version, a tag, a date or a digest in a form that is not checked. */
const OTHER_BINDING =
  /(?<!\b(?:brief|design|ticket|plan)\b[^;,]{0,40})\b(?:v\d|(?:version|revision|rev|release|tag)[ :]{1,2}[\w.-]{0,30}\d|sha\d{1,3}-[\w+/]{20})|\.md@\w/i;

export const rubricBinding = planRule({
  id: 'gan/rubric-binding',
  summary: "A rubric is bound by no hash or version, or by a hash that is not the file's.",
  reason:
    'The binding shows that the work is scored by the rubric that was approved. A wrong hash is a blocker: the file has changed, or the hash was made up. SHA-256, SHA-1, SHA-512, MD5 and git blob ids are checked, in full or shortened, with either kind of line end. A commit or a version is accepted unchecked.',
  severity: 'major',
  examples() {
    const edited = RUBRIC.replace('needs no pointer', 'needs few clicks');
    return { bad: { files: { ...project().files, [RUBRIC_PATH]: edited } }, good: project() };
  },

  *check({ rubrics, rubricSection }, { contract }) {
    // One commit or version may be given for all the rubrics.
    const hasOtherBinding = flatten(rubricSection?.accounting ?? []).some(
      ({ text, at }) =>
        OTHER_BINDING.test(text) || hashesIn({ value: text, at }).some(({ algorithm }) => !algorithm),
    );
    for (const rubric of rubrics) {
      const { file, reference, stem, hashes, isConfirmed } = rubric;
      if (typeof file === 'string' || isConfirmed) continue;
      const stale = staleHashOf(rubric);
      const name = code(file.source.path);
      const actual = (algorithm = 'sha256'): string =>
        `${algorithm} ${code(digestOf(file.source.text, algorithm))}`;
      if (stale) {
        yield {
          at: stale.at,
          subject: `${stem} hash`,
          message: `The plan binds ${name} by the hash ${code(stale.value.slice(0, 16))}, which is not that of the file.`,
          hint: `Check the plan's rows and N against the rubric as it is now, then record its ${actual(stale.algorithm)}.`,
          raisedTo: 'blocker',
        };
      } else if (hashes.length > 0 || hasOtherBinding) {
        yield { skipped: `${name} is bound by a commit or a version, which its content cannot confirm` };
      } else if (contract === 'current') {
        yield {
          at: reference.at,
          subject: stem,
          message: `The plan gives no hash or version for ${name}.`,
          hint: `Record its ${actual()}.`,
        };
      }
    }
  },
});
