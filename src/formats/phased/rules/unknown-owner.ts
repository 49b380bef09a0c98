import { uniqueBy } from '../../../core/collections.js';
import { code, didYouMean, list } from '../../../core/phrases.js';
import type { Example } from '../../../core/rule.js';
import { frontMatterValue, readFrontMatter } from '../../../text/front-matter.js';
import { ownersIn } from '../ownership.js';
import { normalName } from '../read/owners.js';
import { definitionsFor } from '../roster.js';
import { isReviewed, phasedRule } from './define.js';
import { planWith } from './examples.js';

/** Claude Code has these without a file. */
const BUILT_IN = ['general-purpose', 'explore', 'plan'];

const withRoster = ({ files }: Example): Example => ({
  files: {
    ...files,
    '.claude/agents/backend-specialist.md': 'Builds services.\n',
    '.claude/agents/frontend-specialist.md': 'Builds pages.\n',
  },
});

export const unknownOwner = phasedRule({
  id: 'phased/unknown-owner',
  summary: 'An owner is not among the agents and skills of the repository or the config.',
  reason:
    "An invented agent cannot be started. Agents are often installed in the user's home, so the check is skipped where there is no roster. If the repository defines none of a plan's several owners, that is one minor finding.",
  severity: 'major',
  examples: () => ({
    bad: withRoster(planWith(['Owner: `frontend-specialist`', 'Owner: `checkout-wizard`'])),
    good: withRoster(planWith()),
  }),
  needs(plan, { files }) {
    const definitions = isReviewed(plan) ? definitionsFor(plan.source.path, files) : [];
    const names = new Set(definitions.map(({ name }) => name));
    return {
      files: ownersIn(plan).every(({ name }) => names.has(name)) ? [] : definitions.map(({ path }) => path),
    };
  },
  *check(plan, { files, settings, facts }) {
    const definitions = definitionsFor(plan.source.path, files);
    const declared = definitions.flatMap(({ path }) => {
      const source = facts.sources.get(path);
      return (source && frontMatterValue(readFrontMatter(source), 'name')) ?? [];
    });
    const roster = [...settings.agents, ...definitions.map(({ name }) => name), ...declared].map(normalName);
    const owners = uniqueBy(ownersIn(plan), ({ name }) => name).filter(
      ({ name }) => !BUILT_IN.includes(name),
    );
    const unknown = owners.filter(({ name }) => !roster.includes(name));
    const [first] = unknown;
    if (!first) return;

    const isForeign = settings.agents.length === 0 && unknown.length === owners.length;
    if (isForeign && !definitions.some(({ kind }) => kind === 'agent')) {
      yield { skipped: 'the repository defines no agents, and the config lists none under `agents`' };
    } else if (isForeign && owners.length > 1) {
      yield {
        at: first.at,
        subject: 'all owners',
        message: `The repository defines none of the plan's owners: ${list(owners.map(({ name }) => code(name)))}.`,
        hint: 'Use the agents that it defines, or list those that are installed elsewhere under `agents` in the config.',
        atMost: 'minor',
      };
    } else {
      for (const { name, at } of unknown) {
        yield {
          at,
          subject: name,
          message: `${code(name)} is not an agent or skill of this project.${didYouMean(name, roster)}`,
          hint: 'Name one that exists or, if it is installed elsewhere, list it under `agents` in the config.',
        };
      }
    }
  },
});
