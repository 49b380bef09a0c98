import type { Situation } from '../core/rule.js';
import type { Source } from '../core/source.js';

/** A plan of one file as it was at the merge base, following renames. */
export const formerSelf = <Model extends { readonly source: Source }>(
  { source }: { readonly source: Source },
  { change }: Pick<Situation<Model>, 'change'>,
): Model | undefined => {
  const path = change?.formerPath(source.path);
  return change?.baseModels.find((base) => base.source.path === path);
};
