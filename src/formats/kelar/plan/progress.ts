import { parseOnce } from '../../../core/source.js';
import type { Plan, Task } from '../model.js';

const plain = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

const entriesOf = parseOnce((log) => {
  const lines = log.text.split('\n').filter((line) => !line.startsWith('>'));
  const matching = (pattern: RegExp): string =>
    lines
      .filter((line) => pattern.test(line))
      .map(plain)
      .join('\n');
  return { tasks: matching(/✅|✓|\[x\]/i), features: matching(/FEATURE COMPLETE/i) };
});

/** Whether `TASKS.md` logs the task or its feature as done. Ids recur across plans, so titles decide. It is a hint, not proof. */
export function isLoggedAsDone({ log, feature, slug }: Plan, { fields }: Task): boolean {
  if (!log) return false;
  const { tasks, features } = entriesOf(log);
  const names = (entries: string, name = ''): boolean =>
    plain(name).trim() !== '' && entries.includes(plain(name));
  return names(tasks, fields.title?.value) || names(features, feature?.value) || names(features, slug);
}
