import { nameOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { RuleContext } from '../../../core/rule.js';
import { formerSelf } from '../../former-self.js';
import type { Plan } from '../model.js';
import { isLoggedAsDone } from '../plan/progress.js';
import { namesSymbol } from '../plan/prose.js';
import { textOfTask } from '../plan/tasks.js';
import type { Reference } from './references.js';

/** Why a reference may be right after all, or was when it was written, if anything says so. It completes a sentence. */
export function excuseFor(
  plan: Plan,
  reference: Reference,
  context: RuleContext<Plan>,
  symbol?: string,
): string | undefined {
  const writer = plan
    .writersElsewhere(pathOf(reference))
    .find((task) => symbol === undefined || namesSymbol(textOfTask(task), symbol));
  if (writer) return `${code(nameOf(writer.openTag.source.path))} writes it`;
  if (isLoggedAsDone(plan, reference.task)) return '`TASKS.md` logs the task as done';
  if (!predatesChange(plan, reference, context, symbol)) return undefined;
  if (wasThere(plan, reference, context, symbol))
    return 'it may have been removed since the plan was written';
  // Git knows what is committed but not what came before.
  const isShallow = context.facts.uncommitted !== undefined && context.facts.formerVersions === undefined;
  return isShallow && !context.change
    ? 'this shallow clone cannot show whether it was there before'
    : undefined;
}

const pathOf = ({ existing, path }: Reference): string => existing[0] ?? path ?? '';

function predatesChange(
  plan: Plan,
  { value }: Reference,
  { change, facts }: RuleContext<Plan>,
  symbol = '',
): boolean {
  if (!change) return !facts.uncommitted?.includes(plan.source.path);
  const former = formerSelf(plan, { change });
  return [value, symbol].every((name) => former?.source.text.includes(name));
}

function wasThere(
  { source }: Plan,
  reference: Reference,
  { change, facts }: RuleContext<Plan>,
  symbol?: string,
): boolean {
  const path = pathOf(reference);
  if (change?.paths.has(path)) return true;
  const former = facts.formerVersions?.get(path);
  if (symbol === undefined) return former !== undefined;
  const [edited, planned] = [facts.lastChanged?.get(path), facts.lastChanged?.get(source.path)];
  return namesSymbol(former?.text ?? '', symbol) || (!!edited && !!planned && edited > planned);
}
