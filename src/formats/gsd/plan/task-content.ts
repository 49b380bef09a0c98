import { textOf } from '../../../core/source.js';
import type { Element } from '../../../text/tags.js';
import type { PlanDocument } from './document.js';
import {
  ACCEPTANCE_TAGS,
  CHECKPOINT_ELEMENTS,
  OTHER_NAMES,
  REQUIRED_ELEMENTS,
  STAND_INS,
  type RequiredElement,
} from './task-elements.js';
import { elementOf, filled, plainText, type Task } from './tasks.js';

/** A required element that a task does not have in the standard way. */
export interface Gap {
  readonly name: RequiredElement;
  /** The element itself, if it is there but empty. */
  readonly empty: Element | undefined;
  /** Where its content is instead, as a phrase. Undefined if it is nowhere. */
  readonly instead: string | undefined;
  /** A tag that means just the same. */
  readonly synonym?: Element;
}

/** Whether a task is meant as a checkpoint, whatever its type says. */
export const isCheckpointLike = (task: Task): boolean =>
  task.kind === 'checkpoint' ||
  (!/^(?:auto|tdd|tracer)$/.test(task.type) &&
    filled(task, ['resume-signal', 'how-to-verify']) !== undefined);

/** Whether the text breaks off inside the task, so that what it lacks may only be cut off. */
export const isCutOff = ({ element }: Task): boolean =>
  element !== undefined && !element.closed && element.children.at(-1)?.closed !== true;

/** Whether an element is closed in a task that never opens it. */
export const lacksOpeningTag = (task: Task, name: string): boolean =>
  new RegExp(`</${name}>[ \\t]*\\r?\\n`, 'i').test(textOf(task.content)) &&
  !new RegExp(`<${name}[\\s>]`, 'i').test(textOf(task.content));

export function gapsOf(task: Task, document: PlanDocument): Gap[] {
  if (task.kind === 'heading' || isCheckpointLike(task) || isCutOff(task)) return [];
  const isTestDriven = task.kind === 'feature' || task.type === 'tdd';
  const required = REQUIRED_ELEMENTS.filter(
    (name) => task.kind !== 'feature' || (name !== 'verify' && name !== 'done'),
  );
  const absent = required.filter(
    (name) =>
      !filled(task, name === 'action' && isTestDriven ? ['action', 'implementation', 'behavior'] : [name]) &&
      !lacksOpeningTag(task, name),
  );

  const acceptance = filled(task, ACCEPTANCE_TAGS);
  const gaps = absent.map((name): Gap => {
    const empty = elementOf(task, name);
    const synonym = filled(task, OTHER_NAMES[name]);
    if (synonym) return { name, empty, instead: `in \`<${synonym.name}>\``, synonym };
    return { name, empty, instead: elsewhere(task, name, document) };
  });
  const [orphan] = (['done', 'verify'] as const).flatMap((name) =>
    gaps.filter((gap) => gap.name === name && !gap.instead),
  );
  return gaps.map((gap) =>
    gap === orphan && acceptance ? { ...gap, instead: `in \`<${acceptance.name}>\`` } : gap,
  );
}

const LABELS: Readonly<Record<RequiredElement, string>> = {
  name: 'name|title',
  files: 'files?',
  action: 'actions?|steps|implementation',
  verify: 'verify|verification',
  done: 'done|done when|acceptance criteria',
};

const LEAST_LOOSE_ACTION = 80;

/** What a task says before, between and after its elements. A tag that we do not know makes it unsure, and empty. */
function looseText({ element, content }: Task): string {
  const children = element?.children ?? [];
  const starts = [content.start, ...children.map((child) => (child.closeTag ?? child.content).end)];
  const text = starts
    .map((start, index) =>
      content.source.text.slice(start, children[index]?.openTag.start ?? content.end).trim(),
    )
    .filter(Boolean)
    .join('\n');
  return children.length > 0 && /^<[a-z!]/m.test(text) ? '' : text;
}

function elsewhere(task: Task, name: RequiredElement, document: PlanDocument): string | undefined {
  const standIn = filled(task, STAND_INS[name]);
  if (standIn) return `in \`<${standIn.name}>\``;
  const attribute = [name, ...OTHER_NAMES[name]].find(
    (key) => key !== 'n' && task.element?.attributes.get(key),
  );
  if (attribute) return `in its \`${attribute}\` attribute`;
  const label = new RegExp(`^[ \\t#*-]{0,20}(?:${LABELS[name]})(?:\\*\\*)?(?::|[ \\t]{0,5}$)`, 'im');
  const loose = looseText(task);
  if (label.test(loose)) return 'as Markdown';
  if (name === 'action' && !elementOf(task, name) && loose.length >= LEAST_LOOSE_ACTION)
    return 'as plain text';
  return name === 'name' && hasHeading(task, document) ? 'as a heading' : undefined;
}

/** Whether a Markdown heading stands right before the task, or first in it. */
function hasHeading({ at, content }: Task, { body }: PlanDocument): boolean {
  const before = at.source.text.slice(Math.max(body.start, at.start - 300), at.start).trimEnd();
  const lines = [before.slice(before.lastIndexOf('\n') + 1), textOf(content).trimStart()];
  return lines.some((line) => /^(?:#{2,5} |\*\*)\**Task\b.*\w/i.test(line));
}

const WRITES = /\b(?:add|creat|writ|implement|updat|fix|edit|modif|refactor|extend|wire|replac|renam)/i;
const WRITES_A_FILE = /^(?:add|create|write|implement|edit)\b[^\n]*\w\/[\w-]+\.\w/i;
const CHECKS =
  /^(?:\w+ )?(?:run|re-?run|verif|check|validat|confirm|smoke|audit|measur|inspect|review|commit|push|deploy|tag\b)|\b(?:verification|smoke[ -]test|check)$/i;

/** Whether its name says that a task runs checks or commands, and writes nothing. */
export const isNamedAsCheck = ({ title }: Task): boolean => CHECKS.test(title) && !WRITES.test(title);

/** Whether a task has no files to name. */
export const onlyRunsChecks = (task: Task, document: PlanDocument): boolean =>
  isNamedAsCheck(task) ||
  (document.filesModified?.length === 0 &&
    !WRITES_A_FILE.test(plainText(elementOf(task, 'action')).slice(0, 200)));

export type CheckpointPart = keyof typeof CHECKPOINT_ELEMENTS;

/** What a checkpoint says in place of a standard element. */
const CHECKPOINT_STAND_INS: Readonly<Record<CheckpointPart, readonly string[]>> = {
  what: ['what_built', 'what', 'question', 'description', 'context', 'name', 'title'],
  how: ['how_to_verify', 'verify', 'action', 'details', 'expected', ...ACCEPTANCE_TAGS],
  resume: ['resume_signal'],
};

/** The parts of a checkpoint that are not in their standard element: `unsaid` ones are nowhere else either. */
export function checkpointGaps(task: Task): { unsaid: CheckpointPart[]; nonstandard: CheckpointPart[] } {
  if (!isCheckpointLike(task) || isCutOff(task)) return { unsaid: [], nonstandard: [] };
  const isDocumentedType = /^checkpoint(?::(?:human-verify|human-action|decision))?$/.test(task.type);
  const parts: CheckpointPart[] = isDocumentedType ? ['what', 'how', 'resume'] : ['resume'];
  const absent = parts.filter(
    (part) =>
      !filled(task, CHECKPOINT_ELEMENTS[part]) &&
      !CHECKPOINT_ELEMENTS[part].some((name) => lacksOpeningTag(task, name)),
  );
  // Written like an ordinary task, it ends when its criterion is met.
  const saysWhenDone =
    filled(task, ['done', ...ACCEPTANCE_TAGS]) ?? (filled(task, ['action']) && filled(task, ['verify']));
  const isSaid = (part: CheckpointPart): boolean =>
    Boolean(
      filled(task, CHECKPOINT_STAND_INS[part]) ??
      (part === 'resume' ? saysWhenDone : part === 'what' && task.title),
    );
  return { unsaid: absent.filter((part) => !isSaid(part)), nonstandard: absent.filter(isSaid) };
}

/** The standard element for a part of this kind of checkpoint. */
export function checkpointElement({ type }: Task, part: CheckpointPart): string {
  if (part === 'resume') return 'resume-signal';
  if (type.endsWith(':decision')) return part === 'what' ? 'decision' : 'options';
  if (type.endsWith(':human-action')) return part === 'what' ? 'action' : 'instructions';
  return part === 'what' ? 'what-built' : 'how-to-verify';
}
