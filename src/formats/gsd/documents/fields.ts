import { trimSpan, type Located, type Source } from '../../../core/source.js';
import { readFrontMatter } from '../../../text/front-matter.js';
import { proseLines, type Line } from '../../../text/lines.js';
import { scalarOf } from '../../../text/yaml.js';

/** A top-level front matter field, in any letter case. `name` is a pattern, in which a space also stands for `_`. */
export function frontField(source: Source, name: string): Located | undefined {
  const wanted = new RegExp(`^(?:${name.replaceAll(' ', '[ _-]?')})$`, 'i');
  const written = [...readFrontMatter(source).fields].find(([key]) => wanted.test(key))?.[1].value;
  const value = scalarOf(written);
  return written && value !== undefined ? { value, at: written.at } : undefined;
}

/** The first `Name: value` line, bold or in a list, or the first `| Name | value |` row. Its value may be empty. */
export function lineField(lines: readonly Line[], name: string): Located | undefined {
  const words = `(?:${name.replaceAll(' ', '[ _]')})`;
  const label = new RegExp(String.raw`^[-*+>\s]{0,8}${words}(?:\*\*)? ?[:：](?:\*\*)?`, 'i');
  const cell = new RegExp(String.raw`^(\|[* ]{0,4}${words}[*: ]{0,200}\|)([^|]*)\|\s*$`, 'i');
  for (const { text, at } of lines) {
    const [, row, content = ''] = cell.exec(text) ?? [];
    const start = (row ?? label.exec(text)?.[0])?.length;
    if (start === undefined) continue;
    const value = trimSpan(
      at.source.span(at.start + start, row ? at.start + start + content.length : at.end),
    );
    return { value: text.slice(value.start - at.start, value.end - at.start), at: value };
  }
  return undefined;
}

export const bodyLines = (source: Source, most?: number): Line[] =>
  proseLines(source, readFrontMatter(source).bodyStart, most);

/** A field of the front matter, or else of the lines that open the body. */
export const headerField = (source: Source, name: string): Located | undefined =>
  frontField(source, name) ?? lineField(bodyLines(source, 20), name);
