import { safeFix, type Fix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import type { Facts } from '../../../../core/rule.js';

/** Brings back a deleted file, if history has it as text. */
export function restoring(path: string, { formerVersions }: Facts): Fix | undefined {
  const former = formerVersions?.get(path);
  if (!former || former.text.trim() === '' || former.text.includes('\uFFFD')) return undefined;
  return safeFix(`Restore ${code(nameOf(path))} from history`, { kind: 'create', path, text: former.text });
}
