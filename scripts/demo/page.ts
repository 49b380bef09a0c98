import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { encode } from 'micromark-util-encode';
import { gfmToHtml } from './gfm.js';
import { ACTION, type Round, type Story } from './story.js';

const LINES_ABOVE = 3;

const fileOf = (specifier: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(specifier), 'utf8');

/** One file that needs no network: the styles and Mermaid are inside it. */
const documentOf = (body: string, kind: 'story' | 'picture'): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>planvet demo</title>
<style>${fileOf('github-markdown-css/github-markdown-light.css')}${fileOf('./page.css')}</style>
<body class="${kind}">
${body}
<script>${fileOf('@mermaid-js/tiny/dist/mermaid.tiny.js')}</script>
<script>
  mermaid.initialize({ startOnLoad: false });
  for (const block of document.querySelectorAll('pre:has(.language-mermaid)')) {
    block.replaceWith(Object.assign(document.createElement('div'), { className: 'mermaid', textContent: block.textContent }));
  }
  mermaid.run().then(() => {
    document.body.dataset.height = document.body.offsetHeight;
  });
</script>
</body>
</html>
`;

export function storyPage(story: Story): string {
  const { pull, first, repair, second } = story;
  const body = `<h1>${encode(pull.title)} <span>#${pull.number}</span></h1>
<p>A sample pull request from <code>${encode(pull.head)}</code> into <code>${encode(pull.base)}</code>.
The built Action wrote all that is in the boxes, to a stand-in for GitHub on this machine.</p>
<h2>1. The review</h2>
${jobOf(first)}
${commentOf(first.comment, story)}
<h2>2. On the lines</h2>
${[...first.files].map(([path, text]) => annotatedFile(path, text, story)).join('\n')}
<h2>3. The repair pull request</h2>
<p>A maintainer runs the repair workflow for #${pull.number}, with <code>unsafe</code> so that it also settles which plan waits.</p>
${box(`<b>${encode(repair.title)}</b> #${repair.number}`, markdownOf(repair.body, story))}
${repair.diff
  .split(/^diff --git .*\n/m)
  .slice(1)
  .map(fileDiff)
  .join('\n')}
<h2>4. After merging it</h2>
<p>The same comment is edited in place.</p>
${jobOf(second)}
${commentOf(second.comment, story)}`;
  return documentOf(body, 'story');
}

/** The first comment alone. */
export const picturePage = (story: Story): string =>
  documentOf(commentOf(story.first.comment, story), 'picture');

const box = (header: string, content: string): string =>
  `<section class="box"><header>${header}</header>${content}</section>`;

const jobOf = ({ passed }: Round): string =>
  `<p class="job ${passed ? 'passed' : 'failed'}"><b>planvet</b> ${passed ? 'passed' : 'failed'}</p>`;

const commentOf = (markdown: string, story: Story): string =>
  box('<b>github-actions</b> <span class="label">bot</span> commented', markdownOf(markdown, story));

const anchorOf = (path: string, line: number | string): string => encode(`${path}:${line}`);

/** The stand-in is gone when the page is read, so links lead to the lines on this page and to the local docs. */
function markdownOf(markdown: string, { serverUrl }: Story): string {
  const ownFiles = `/${ACTION.GITHUB_ACTION_REPOSITORY}/blob/${ACTION.GITHUB_ACTION_REF}/`;
  const html = gfmToHtml(markdown).replace(/href="([^"]*)"/g, (whole, href: string) => {
    if (!href.startsWith(serverUrl)) return whole;
    const { pathname, hash } = new URL(href);
    if (pathname.startsWith(ownFiles)) return `href="../${pathname.slice(ownFiles.length)}"`;
    return `href="#${anchorOf(pathname.replace(/^.*?\/blob\/\w+\//, ''), /\d+/.exec(hash)?.[0] ?? 1)}"`;
  });
  return `<div class="markdown-body">${html}</div>`;
}

const codeLine = (text: string, kind: string, number: number | string = '', id = ''): string =>
  `<div class="line ${kind}"${id && ` id="${id}"`}><span>${number}</span><code>${encode(text)}</code></div>`;

function annotatedFile(path: string, text: string, story: Story): string {
  const annotations = story.first.annotations.filter((annotation) => annotation.path === path);
  const suggestions = story.first.suggestions.filter((suggestion) => suggestion.path === path);
  const ranges = [
    ...annotations.map(({ start_line, end_line }) => [start_line, end_line] as const),
    ...suggestions.map(({ startLine, line }) => [startLine ?? line, line] as const),
  ];
  const isWithin = (line: number, above: number): boolean =>
    ranges.some(([first, last]) => line >= first - above && line <= last);
  const rows = text.split(/\r?\n/).flatMap((content, index) => {
    const line = index + 1;
    if (!isWithin(line, LINES_ABOVE)) return [];
    return [
      ...(line > 1 && !isWithin(line - 1, LINES_ABOVE) ? [codeLine('', 'gap', '…')] : []),
      codeLine(content, isWithin(line, 0) ? 'marked' : '', line, anchorOf(path, line)),
      ...annotations
        .filter(({ end_line }) => end_line === line)
        .map(
          ({ annotation_level, title = '', message }) =>
            `<div class="annotation ${annotation_level}"><b>${encode(title)}</b><br>${encode(message)}</div>`,
        ),
      ...suggestions
        .filter((suggestion) => suggestion.line === line)
        .map(({ body }) => commentOf(body, story)),
    ];
  });
  return box(`<code>${encode(path)}</code>`, rows.join('\n'));
}

function fileDiff(diff: string): string {
  const kinds: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'gap' };
  const lines = diff.slice(diff.search(/^@@/m)).trimEnd().split('\n');
  const rows = lines.map((line) => codeLine(line.replace(/^(@@.*?@@).*/, '$1'), kinds[line.charAt(0)] ?? ''));
  return box(`<code>${encode(/^\+\+\+ b\/(.*)/m.exec(diff)?.[1] ?? '')}</code>`, rows.join('\n'));
}
