export const id = 244;
export const ids = [244];
export const modules = {

/***/ 244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseMarkdown: () => (/* binding */ parseMarkdown)
});

// EXTERNAL MODULE: ./node_modules/mdast-util-gfm-table/lib/index.js
var lib = __webpack_require__(7421);
// EXTERNAL MODULE: ./node_modules/mdast-util-gfm-task-list-item/lib/index.js
var mdast_util_gfm_task_list_item_lib = __webpack_require__(6303);
// EXTERNAL MODULE: ./node_modules/micromark-extension-gfm-table/lib/syntax.js + 2 modules
var syntax = __webpack_require__(7749);
// EXTERNAL MODULE: ./node_modules/micromark-extension-gfm-task-list-item/lib/syntax.js
var lib_syntax = __webpack_require__(1197);
// EXTERNAL MODULE: ./node_modules/remark-parse/lib/index.js + 51 modules
var remark_parse_lib = __webpack_require__(9139);
// EXTERNAL MODULE: ./node_modules/unified/lib/index.js + 7 modules
var unified_lib = __webpack_require__(3900);
// EXTERNAL MODULE: ./src/core/source.ts
var core_source = __webpack_require__(2858);
// EXTERNAL MODULE: ./src/text/front-matter.ts
var front_matter = __webpack_require__(564);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
;// CONCATENATED MODULE: ./src/text/markdown-limits.ts

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=\s))/y;
/** The limit that a text breaks, if remark would take too long over it. Its time grows faster than its input. */
function markdownBreach(text) {
    const { markdownCharacters, markdownLines, markdownMarks } = limits/* LIMITS */.b1;
    if (text.length > markdownCharacters)
        return `has more than ${markdownCharacters} characters`;
    const lines = text.split(/\r\n?|\n/, markdownLines + 2);
    if (lines.length > markdownLines + 1)
        return `has more than ${markdownLines} lines`;
    let marks = 0;
    for (const line of lines) {
        let containers = 0;
        for (CONTAINER.lastIndex = 0; CONTAINER.test(line);)
            containers++;
        // A list nests by indentation too, two columns a level at the least.
        const indent = containers > 0 ? line.slice(0, line.search(/\S/)).replaceAll('\t', '    ').length : 0;
        const depth = containers + Math.floor(indent / 2);
        if (depth > limits/* LIMITS */.b1.nesting)
            return limits/* NESTED_TOO_DEEPLY */.tE;
        // Opening a list or a quotation costs about twice what a table cell does.
        marks += containers + depth + line.split('|').length - 1;
    }
    return marks > markdownMarks ? 'has too many table cells, list items and quote marks' : undefined;
}

// EXTERNAL MODULE: ./src/text/markdown-model.ts
var markdown_model = __webpack_require__(7458);
;// CONCATENATED MODULE: ./src/text/markdown.ts










/**
 * Only the blocks are parsed. Inline constructs are where remark is slowest, and readers want the text as written.
 * Without indented code, a list that is indented too far is still a list.
 */
const UNUSED_CONSTRUCTS = `attention autolink characterEscape characterReference codeIndented codeText definition
  hardBreakEscape htmlText labelEnd labelStartImage labelStartLink`;
/** This file loads remark, so import it with `await import()`. The model is in markdown-model.ts. */
const parseMarkdown = (0,core_source/* parseOnce */.vh)((source) => {
    const { bodyStart, overLimit: frontMatterBreach } = (0,front_matter/* readFrontMatter */.X)(source);
    // Text pasted from a web page has no-break spaces, even after `#` and `-`. The offsets stay the same.
    const body = source.text.slice(bodyStart).replaceAll('\u00A0', ' ');
    const overLimit = frontMatterBreach ?? markdownBreach(body);
    const tree = (0,unified_lib/* unified */.l)()
        .use(remark_parse_lib/* default */.A)
        .data('micromarkExtensions', [
        (0,syntax/* gfmTable */.x)(),
        (0,lib_syntax/* gfmTaskListItem */.J)(),
        { disable: { null: UNUSED_CONSTRUCTS.split(/\s+/) } },
    ])
        .data('fromMarkdownExtensions', [(0,lib/* gfmTableFromMarkdown */.c)(), (0,mdast_util_gfm_task_list_item_lib/* gfmTaskListItemFromMarkdown */.S)()])
        .parse(overLimit ? '' : body);
    // remark drops a leading byte-order mark and counts from after it.
    const origin = bodyStart + (body.startsWith('\uFEFF') ? 1 : 0);
    const spanOf = ({ position }) => source.span(origin + (position?.start.offset ?? 0), origin + (position?.end.offset ?? 0));
    return { source, overLimit, root: nest(tree.children, source.span(bodyStart), spanOf) };
});
function nest(nodes, top, spanOf) {
    const root = { depth: 0, heading: { value: '', at: top }, blocks: [], sections: [], at: top };
    let open = [root];
    for (const node of nodes) {
        const at = spanOf(node);
        if (node.type === 'heading' && !isRuledOffText(node, at)) {
            const title = node.children.map((child) => (0,core_source/* textOf */.b6)(spanOf(child))).join('');
            const heading = { value: (0,markdown_model/* plain */.pj)(title), at };
            const section = { depth: node.depth, heading, blocks: [], sections: [], at };
            open = open.filter(({ depth }) => depth < node.depth);
            open.at(-1)?.sections.push(section);
            open.push(section);
        }
        else {
            open.at(-1)?.blocks.push(...blocksOf(node, spanOf));
        }
        for (const section of open)
            section.at = at.source.span(section.at.start, at.end);
    }
    return root;
}
/** A sentence with `---` right below it is a heading to Markdown, but not to its author. */
const isRuledOffText = (heading, at) => heading.depth === 2 && !(0,core_source/* textOf */.b6)(at).startsWith('#') && /[.:`→>]|\n.*\n/s.test((0,core_source/* textOf */.b6)(at));
function blocksOf(node, spanOf) {
    const at = spanOf(node);
    switch (node.type) {
        case 'blockquote':
            return node.children.flatMap((child) => blocksOf(child, spanOf));
        case 'list': {
            const items = node.children.map((item) => {
                const all = item.children.flatMap((child) => blocksOf(child, spanOf));
                const lines = all[0]?.kind === 'paragraph' ? all[0].lines : [];
                const blocks = all.slice(all[0]?.kind === 'paragraph' ? 1 : 0);
                const checked = item.checked ?? undefined;
                const text = (0,markdown_model/* joinLines */.cT)(lines, spanOf(item));
                return { lines, text, checked, blocks, items: (0,markdown_model/* itemsIn */.Un)(blocks), at: spanOf(item) };
            });
            return [{ kind: 'list', ordered: node.ordered ?? false, items, at }];
        }
        case 'table': {
            const [header, ...rows] = node.children.map((row) => rowOf(row, spanOf));
            return header ? [{ kind: 'table', header, rows, at }] : [];
        }
        case 'code':
            return [fenceOf(node, at)];
        case 'heading':
            return node.children.flatMap((child) => paragraphOf(spanOf(child)));
        case 'html':
            return paragraphOf(withoutComment(at)).filter((block) => (0,core_source/* textOf */.b6)(block.at).trim() !== '');
        case 'paragraph':
            return paragraphOf(at);
        default:
            return [];
    }
}
function withoutComment(html) {
    const text = (0,core_source/* textOf */.b6)(html);
    if (!text.trimStart().startsWith('<!--'))
        return html;
    const close = text.indexOf('-->');
    return html.source.span(close < 0 ? html.end : html.start + close + 3, html.end);
}
const located = (at) => ({ value: (0,core_source/* textOf */.b6)(at), at });
function splitLines(within) {
    let next = within.start;
    return (0,core_source/* textOf */.b6)(within)
        .split('\n')
        .map((line) => {
        const start = next;
        next += line.length + 1;
        return within.source.span(start, start + line.length - (line.endsWith('\r') ? 1 : 0));
    });
}
function paragraphOf(at) {
    const lines = splitLines(at)
        .map((line) => (0,core_source/* trimSpan */.xW)(at.source.span(line.start + (0,core_source/* textOf */.b6)(line).search(/[^\s>]|$/), line.end)))
        .map(located);
    return [{ kind: 'paragraph', lines, at }];
}
function rowOf(row, spanOf) {
    const cells = row.children.map((cell) => {
        const { source, start } = spanOf(cell);
        const at = cell.children[0] ? spanOf(cell.children[0]) : source.span(start);
        return { value: (0,core_source/* textOf */.b6)(at).replaceAll('\\|', '|'), at };
    });
    return { cells, at: spanOf(row) };
}
function fenceOf(node, at) {
    const [opening, ...rest] = splitLines(at).map(located);
    const marker = /`+|~+/.exec(opening?.value ?? '')?.[0] ?? '```';
    const closed = /^[\s>]*(`+|~+)\s*$/.exec(rest.at(-1)?.value ?? '')?.[1]?.startsWith(marker) ?? false;
    const language = node.lang?.toLowerCase() ?? '';
    return { kind: 'fence', language, lines: closed ? rest.slice(0, -1) : rest, closed, at };
}


/***/ })

};
