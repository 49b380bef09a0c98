import { quote } from '../../../core/phrases.js';
import { textOf, type Span } from '../../../core/source.js';
import { proseLines } from '../../../text/lines.js';
import { readPathList, type ListedPath } from '../../../text/path-list.js';
import { tagScanner, type Element } from '../../../text/tags.js';
import { OTHER_NAMES, TASK_ELEMENTS } from './task-elements.js';

export interface Task {
  /** `heading` is a `## Task N` section, which has no elements. */
  readonly kind: 'work' | 'checkpoint' | 'feature' | 'heading';
  /** In lower case: "auto", "checkpoint:decision". */
  readonly type: string;
  /** "Task 2", by its own numbering where it has one. */
  readonly shortLabel: string;
  /** `Task 2 "Add the refund route"`. */
  readonly label: string;
  /** Its name without the number. Empty if it has none. */
  readonly title: string;
  /** The opening tag or the heading. */
  readonly at: Span;
  readonly content: Span;
  readonly element: Element | undefined;
  readonly files: readonly ListedPath[];
}

const scan = tagScanner({
  tasks: ['task', 'feature'],
  task: TASK_ELEMENTS,
  feature: TASK_ELEMENTS,
  options: ['option'],
  option: ['name'],
});

/** Undefined if the tags nest past the limit. */
export function readTasks(body: Span): Task[] | undefined {
  for (const includeExamples of [false, true]) {
    const { elements, tooDeep } = scan(body, { includeExamples });
    if (tooDeep) return undefined;
    const found = collectTasks(elements);
    if (found.length > 0) return found.map(taskFromElement);
    // Some planners fence all their tasks as XML, and GSD reads them there.
    if (!/<task[\s>]/i.test(textOf(body))) break;
  }
  return tasksFromHeadings(body);
}

/** The named element of a task, also where a misplaced closing tag has put it inside another. */
export function elementOf(task: Pick<Task, 'element'>, name: string): Element | undefined {
  const children = task.element?.children ?? [];
  const named = (among: readonly Element[]): Element[] => among.filter((child) => child.name === name);
  const candidates = [
    ...named(children),
    ...named(children.filter((child) => child.name !== 'options').flatMap((child) => child.children)),
  ];
  return candidates.find((element) => plainText(element) !== '') ?? candidates[0];
}

/** An element's text, less comments and the tags that only wrap parts of it. */
export const plainText = (element: Element | undefined): string =>
  element
    ? textOf(element.content)
        .replace(
          /<\/?(?:automated|manual|human-check|fails_when|file)>|<!\[CDATA\[|\]\]>|<!--[^>]{0,400}-->/gi,
          ' ',
        )
        .trim()
    : '';

function collectTasks(elements: readonly Element[]): Element[] {
  return elements.flatMap((element) => {
    const hasOwnElements = element.children.some((child) => TASK_ELEMENTS.includes(child.name));
    // A `<task>` that starts a line of prose is only a word, and `<feature>` is also a common placeholder.
    if (element.name === 'task' && (hasOwnElements || element.closed || element.attributes.size > 0)) {
      return [element, ...collectTasks(element.children.filter((child) => child.name === 'task'))];
    }
    const inner = collectTasks(element.children);
    return element.name === 'feature' && hasOwnElements && inner.length === 0 ? [element] : inner;
  });
}

/** The first of these elements that holds any text. */
export const filled = (task: Pick<Task, 'element'>, names: readonly string[]): Element | undefined =>
  names.map((name) => elementOf(task, name)).find((element) => plainText(element) !== '');

function taskFromElement(element: Element, index: number): Task {
  const find = (names: readonly string[]): Element | undefined => filled({ element }, names);
  const type = element.attributes.get('type')?.trim().toLowerCase() ?? 'auto';
  const name =
    plainText(find(['name', ...OTHER_NAMES.name])) ||
    (element.attributes.get('name') ?? element.attributes.get('title') ?? '');
  const files = find(['files', ...OTHER_NAMES.files]);
  const kind = element.name === 'feature' ? 'feature' : type.startsWith('checkpoint') ? 'checkpoint' : 'work';
  return {
    ...naming(name, index, kind === 'feature' ? 'Feature' : 'Task'),
    kind,
    type,
    at: element.openTag,
    content: element.content,
    element,
    files: files ? readPathList(files.content) : [],
  };
}

function tasksFromHeadings(body: Span): Task[] {
  const headings = proseLines(body.source, body.start).filter(({ text }) =>
    /^#{2,4}[ \t]+\**Task[ \t]*\d/i.test(text),
  );
  return headings.map(({ text, at }, index) => ({
    ...naming(text.replace(/^#+|\*\*/g, ''), index, 'Task'),
    kind: 'heading',
    type: 'auto',
    at,
    content: body.source.span(at.end, headings[index + 1]?.at.start ?? body.end),
    element: undefined,
    files: [],
  }));
}

function naming(name: string, index: number, noun: string): Pick<Task, 'label' | 'shortLabel' | 'title'> {
  const numbering = /^(?:task\s*#?(\d[\w.-]{0,12}?)[.:)]?(?=\s|$)|(\d{1,2})[.:)]\s)[\s:–—-]*/i.exec(
    name.trim(),
  );
  const title = name.trim().slice(numbering?.[0].length).replace(/\s+/g, ' ');
  const shortLabel = `${noun} ${numbering?.[1] ?? numbering?.[2] ?? index + 1}`;
  return { title, shortLabel, label: title ? `${shortLabel} ${quote(title, 60)}` : shortLabel };
}
