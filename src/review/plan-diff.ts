import type { Facet, PlanOutline } from '../core/format.js';
import { nameOf } from '../core/paths.js';
import { code, count, list, quote } from '../core/phrases.js';
import type { PlanChange } from './types.js';

const MOST_NAMED = 2;

/** What a change means for one plan. Undefined if the plan is as it was. */
export function diffPlan(before: PlanOutline | undefined, after: PlanOutline): PlanChange | undefined {
  const { name, source } = after;
  if (!before) return { name, path: source.path, kind: 'new', details: [describeNew(after)] };

  const details = [
    ...Object.entries(after.values).flatMap(([label, value]) =>
      diffValue(label, before.values[label], value),
    ),
    ...after.facets.flatMap((facet) =>
      diffFacet(
        before.facets.find(({ noun }) => noun === facet.noun),
        facet,
      ),
    ),
  ];
  if (after.summaryPath && !before.summaryPath) details.unshift('now has its summary');
  if (before.withdrawn && !after.withdrawn) details.unshift(`no longer ${before.withdrawn}`);
  if (after.withdrawn && !before.withdrawn) details.unshift(`now ${after.withdrawn}`);
  if (before.source.path !== source.path) {
    const isRenamed = nameOf(before.source.path) !== nameOf(source.path);
    details.unshift(isRenamed ? `renamed from ${code(nameOf(before.source.path))}` : 'moved');
  }
  if (details.length === 0 && before.source.text !== source.text) details.push('text changed');
  return details.length > 0 ? { name, path: source.path, kind: 'changed', details } : undefined;
}

/** The names of a plan's tasks, by which it is known after it was renumbered. Undefined if it has none. */
export function workOf(plan: PlanOutline | undefined): string | undefined {
  const work = plan?.facets.filter(({ counted, style }) => counted && style === 'prose');
  return work?.flatMap(({ items }) => items.map(({ name }) => name)).join('\n') || undefined;
}

function describeNew({ facets, values, headline = [], summaryPath }: PlanOutline): string {
  const parts = [
    ...facets
      .filter((facet) => facet.counted)
      .map((facet) => count(facet.items.length, facet.noun, facet.plural)),
    ...headline.flatMap((label) => (values[label] === undefined ? [] : `${label} ${values[label]}`)),
    ...(summaryPath ? ['with its summary'] : []),
  ];
  return parts.length > 0 ? `new: ${parts.join(', ')}` : 'new';
}

function diffValue(label: string, before: string | undefined, after: string | undefined): string[] {
  if (before === after) return [];
  const show = (value = 'none'): string => (/^[\w.-]{1,20}$/.test(value) ? value : quote(value, 50));
  const isProse = Math.max(before?.length ?? 0, after?.length ?? 0) > 50;
  return [isProse ? `${label} changed` : `${label} ${show(before)} → ${show(after)}`];
}

const spacedOnce = (text: string | undefined): string | undefined => text?.replace(/\s+/g, ' ').trim();

const readsAlike = (a: string | undefined, b: string | undefined): boolean =>
  a === b || spacedOnce(a) === spacedOnce(b);

function diffFacet(before: Facet | undefined, after: Facet): string[] {
  const detailsOf = (facet?: Facet): Map<string, string | undefined> =>
    new Map(facet?.items.map(({ name, detail }) => [name, detail]));
  const [was, is] = [detailsOf(before), detailsOf(after)];
  const added = [...is.keys()].filter((name) => !was.has(name));
  const removed = [...was.keys()].filter((name) => !is.has(name));
  const changed = [...is.keys()].filter((name) => was.has(name) && !readsAlike(was.get(name), is.get(name)));

  const phrase = (verb: string, names: string[]): string[] => {
    if (names.length === 0) return [];
    if (after.style === 'dependency') return [`${verb} ${list(names)}`];
    const nouns = names.length === 1 ? after.noun : (after.plural ?? `${after.noun}s`);
    if (names.length > MOST_NAMED) return [`${verb} ${names.length} ${nouns}`];
    return [
      `${verb} ${nouns} ${list(names.map((name) => (after.style === 'code' ? code(name) : quote(name, 50))))}`,
    ];
  };
  return after.style === 'dependency'
    ? [...phrase('now depends on', added), ...phrase('no longer depends on', removed)]
    : [...phrase('added', added), ...phrase('removed', removed), ...phrase('changed', changed)];
}
