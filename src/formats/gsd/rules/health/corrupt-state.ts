import { safeFix, type Fix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import type { Example, Rule, RuleContext } from '../../../../core/rule.js';
import { lineAround } from '../../../../core/source.js';
import { requote } from '../../../../text/requote.js';
import { damageOf, type Damage, type State } from '../../documents/state.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { note, STATE } from './examples.js';
import { historyOfState, replacementState } from './rebuild-state.js';
import { CRITICAL_FILES, stateOf, unreadReason, vacantPath } from './shared.js';

const WORDING: Readonly<Record<Damage['kind'], { fault: string; hint: string }>> = {
  binary: { fault: 'holds NUL bytes', hint: 'Save it as UTF-8, or restore it from history.' },
  empty: { fault: 'is empty', hint: 'Restore it from history.' },
  conflict: {
    fault: 'has an unresolved merge conflict',
    hint: 'Keep the right side and remove the markers.',
  },
  'front-matter': {
    fault: 'has front matter that is not valid YAML, so GSD sees none of its fields',
    hint: 'Put the value in single quotes, and check that a `---` line closes the front matter.',
  },
};

export const corruptState: Rule<Workspace> = {
  id: 'health/corrupt-state',
  group: CRITICAL_FILES,
  summary: '`STATE.md` is empty, binary, in conflict, or has invalid front matter.',
  reason:
    'GSD then resumes from the wrong place, or overwrites what is left. Plain Markdown with no front matter is valid. Under `recommended`, broken front matter is major while the body still gives the position.',
  severity: 'blocker',
  repair: {
    safety: 'safe',
    summary:
      'Requotes the broken line. Otherwise it moves the file to `.archived/`, and restores the last sound version or rebuilds one.',
  },
  examples: () => {
    const stoppedAt = (value: string): Example =>
      project({ [STATE]: [['# Project', `${note(`stopped_at: ${value}`)}# Project`]] });
    return { bad: stoppedAt('"Planned the "refund" route"'), good: stoppedAt('Planned the refund route') };
  },

  needs(workspace, { repairing }) {
    const state = stateOf(workspace);
    return repairing && state && damageOf(state) ? historyOfState(workspace) : {};
  },

  *check(workspace, context) {
    const state = stateOf(workspace);
    if (!state) return;
    const skipped = unreadReason(state.source);
    if (skipped) yield { skipped };
    const damage = damageOf(state);
    if (!damage) return;
    const { fault, hint } = WORDING[damage.kind];
    const isSlip = damage.kind === 'front-matter';
    yield {
      at: lineAround(damage.at),
      subject: damage.kind,
      message: `\`STATE.md\` ${fault}.`,
      hint,
      atMost: isSlip && state.position && !context.strict ? 'major' : undefined,
      fix: (isSlip ? mending(state) : undefined) ?? replacing(state, isSlip, workspace, context),
    };
  },
};

function mending({ frontMatter: { yaml } }: State): Fix | undefined {
  const edits = yaml && requote(yaml);
  return edits && safeFix('Requote the front matter of `STATE.md`', ...edits);
}

function replacing(
  state: State,
  isSlip: boolean,
  workspace: Workspace,
  context: RuleContext<Workspace>,
): Fix | undefined {
  const { path, text, eol, firstOffset } = state.source;
  const archived = vacantPath(context.files, `${workspace.directory}/.archived`, 'STATE.md');
  const origin = `> Rebuilt by planvet from the body of \`.archived/${nameOf(archived)}\`, whose front matter was not valid YAML.`;
  // The notes in a sound body are newer than any in history, and GSD derives the front matter again.
  const body = `${text.slice(0, firstOffset)}${origin}${eol}${text.slice(state.frontMatter.bodyStart)}`;
  const replacement =
    isSlip && state.position && !text.includes('\uFFFD')
      ? { text: body, how: 'Rebuild `STATE.md` from its body' }
      : replacementState(workspace, context);
  return (
    replacement &&
    safeFix(
      `${replacement.how}, and keep the damaged file in \`.archived/\``,
      { kind: 'move', from: path, to: archived },
      { kind: 'create', path, text: replacement.text },
    )
  );
}
