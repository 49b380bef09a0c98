import { LIMITS, NESTED_TOO_DEEPLY, tooManyTasks } from '../../../core/limits.js';
import { parseOnce, type Located, type Span } from '../../../core/source.js';
import { readFrontMatter, type FrontMatter } from '../../../text/front-matter.js';
import { conflictMarkerIn } from '../../../text/lines.js';
import { readListedPath, type ListedPath } from '../../../text/path-list.js';
import { itemsOf, scalarOf, type YamlField } from '../../../text/yaml.js';
import { readMustHaves, type MustHaves } from './must-haves.js';
import { readTasks, type Task } from './tasks.js';

/** What a plan's text says. A list is undefined where the field is absent or could not be read. */
export interface PlanDocument {
  /** False for a symlink, binary data, a merge conflict or a file past the limits: nothing else here is filled. */
  readonly legible: boolean;
  readonly conflictMarker: Span | undefined;
  readonly overLimit: string | undefined;
  readonly frontMatter: FrontMatter;
  /** A top-level field. `files-modified` is found as `files_modified`. */
  field(key: string): YamlField | undefined;
  /** Whether the front matter was read well enough to say that it lacks a field. */
  lacks(key: string): boolean;
  readonly wave: Located<number> | undefined;
  readonly autonomous: Located<boolean> | undefined;
  readonly dependsOn: readonly Located[] | undefined;
  readonly filesModified: readonly ListedPath[] | undefined;
  readonly filesDeleted: readonly ListedPath[];
  readonly requirements: readonly Located[] | undefined;
  readonly gapClosure: boolean;
  readonly mustHaves: MustHaves | undefined;
  readonly tasks: readonly Task[];
  readonly body: Span;
}

const NO_VALUE = /^(?:none|n\/?a|nil|-+)$/i;

export const readPlanDocument = parseOnce((source): PlanDocument => {
  const conflictMarker = conflictMarkerIn(source);
  const frontMatter = readFrontMatter(source);
  const body = source.span(frontMatter.bodyStart, source.text.length);
  const tasks = readTasks(body);
  const overLimit =
    frontMatter.overLimit ?? (tasks ? tooManyTasks(tasks, LIMITS.gsdTasks) : NESTED_TOO_DEEPLY);
  const legible = !source.unreadable && !conflictMarker && !overLimit;

  const field = (key: string): YamlField | undefined =>
    legible ? (frontMatter.fields.get(key) ?? frontMatter.fields.get(key.replace('_', '-'))) : undefined;
  const isWhole = legible && (!frontMatter.fault || frontMatter.fault.kind === 'tolerated');
  const scalar = <Value>(
    key: string,
    read: (text: string) => Value | undefined,
  ): Located<Value> | undefined => {
    const written = field(key)?.value;
    const value = read(scalarOf(written) ?? '');
    return written && value !== undefined ? { value, at: written.at } : undefined;
  };
  const texts = (key: string): Located[] | undefined => {
    const written = field(key)?.value;
    if (!written || written.kind === 'map') return undefined;
    return itemsOf(written).flatMap((item) => {
      // `- src/a.ts: why` reads as a map, whose key is the entry.
      const value = item.kind === 'map' ? [...item.fields.keys()][0] : scalarOf(item);
      return value === undefined || NO_VALUE.test(value) ? [] : [{ value, at: item.at }];
    });
  };
  const paths = (key: string): ListedPath[] | undefined =>
    texts(key)?.flatMap(
      (entry) => readListedPath(entry) ?? (/\s/.test(entry.value) ? [] : { ...entry, note: '' }),
    );

  return {
    legible,
    conflictMarker,
    overLimit,
    frontMatter,
    field,
    lacks: (key) => isWhole && !field(key) && !frontMatter.brokenKeys.has(key),
    wave: scalar('wave', (text) => (/^\d{1,6}$/.test(text) ? Number(text) : undefined)),
    autonomous: scalar('autonomous', readBoolean),
    dependsOn: texts('depends_on'),
    filesModified: paths('files_modified'),
    filesDeleted: paths('files_deleted') ?? [],
    requirements: texts('requirements'),
    gapClosure: scalar('gap_closure', readBoolean)?.value ?? false,
    mustHaves: readMustHaves(field('must_haves')),
    tasks: (legible && tasks) || [],
    body,
  };
});

const readBoolean = (text: string): boolean | undefined =>
  /^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
