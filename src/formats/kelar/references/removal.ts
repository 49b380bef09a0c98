import type { RuleContext } from '../../../core/rule.js';
import type { Plan } from '../model.js';
import { isLoggedAsDone } from '../plan/progress.js';
import { namesSymbol } from '../plan/prose.js';
import type { Reference } from './references.js';

/** Why a reference may have been right when it was written, if anything says so. It completes a sentence. */
export function excuseFor(
  plan: Plan,
  reference: Reference,
  context: RuleContext<Plan>,
  symbol?: string,
): string | undefined {
  if (isLoggedAsDone(plan, reference.task)) return '`TASKS.md` logs the task as done';
  const isStale =
    predatesChange(plan, reference, context, symbol) && wasThere(plan, reference, context, symbol);
  return isStale ? 'it may have been removed since the plan was written' : undefined;
}

function predatesChange(
  { source }: Plan,
  { value }: Reference,
  { change, facts }: RuleContext<Plan>,
  symbol = '',
): boolean {
  if (!change) return !facts.uncommitted?.includes(source.path);
  const former = change.baseModels.find((base) => base.source.path === change.formerPath(source.path));
  return [value, symbol].every((name) => former?.source.text.includes(name));
}

function wasThere(
  { source }: Plan,
  reference: Reference,
  { change, facts }: RuleContext<Plan>,
  symbol?: string,
): boolean {
  const path = reference.existing[0] ?? reference.path ?? '';
  if (change?.paths.has(path)) return true;
  const former = facts.formerVersions?.get(path);
  if (symbol === undefined) return former !== undefined;
  const [edited, planned] = [facts.lastChanged?.get(path), facts.lastChanged?.get(source.path)];
  return namesSymbol(former?.text ?? '', symbol) || (!!edited && !!planned && edited > planned);
}
