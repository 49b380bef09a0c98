export const id = 225;
export const ids = [225];
export const modules = {

/***/ 8225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain)
});

// EXTERNAL MODULE: ./src/core/rule.ts
var core_rule = __webpack_require__(1961);
// EXTERNAL MODULE: ./src/formats/index.ts + 280 modules
var formats = __webpack_require__(2390);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(2794);
// EXTERNAL MODULE: ./src/core/hunks.ts
var core_hunks = __webpack_require__(2206);
// EXTERNAL MODULE: ./src/core/settings.ts
var settings = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/markdown/links.ts
var links = __webpack_require__(3331);
;// CONCATENATED MODULE: ./src/report/rule-page.ts





const LONGEST_EXAMPLE = 40;
/** A rule's page. `findings` are what it reports on its own bad example. */
function renderRulePage(rule, findings) {
    const { bad, good } = rule.examples();
    const options = Object.entries(rule.options ?? {}).map(([name, option]) => (0,links/* tableRow */.jD)([`\`${name}\``, String(option.default), (0,report_escape/* markdownText */.p7)(option.about)]));
    const reported = findings
        .slice(0, 2)
        .map(({ file, line, message, hint }) => `${file}:${line}: ${message}\n  ${hint}`);
    const mending = differences(bad, good);
    const section = (title, body) => (body ? [`## ${title}`, body] : []);
    return `${[
        `# ${rule.id}`,
        (0,report_escape/* markdownText */.p7)(rule.summary),
        `Severity: ${settings/* PRESETS */.f.map((preset) => `**${(0,core_rule/* presetLevel */.k)(rule, preset)}** under \`${preset}\``).join(', ')}.`,
        ...section('Why it matters', (0,report_escape/* markdownText */.p7)(rule.reason)),
        ...section('What it cannot see', rule.blindSpot && (0,report_escape/* markdownText */.p7)(rule.blindSpot)),
        ...section('Example', (0,report_escape/* fenced */.OF)(reported.join('\n'))),
        ...(mending ? ['This change resolves it:', (0,report_escape/* fenced */.OF)(mending, 'diff')] : []),
        ...section('Repair', rule.repair &&
            `\`planvet repair${rule.repair.safety === 'unsafe' ? ' --unsafe' : ''}\`: ${(0,report_escape/* markdownText */.p7)(rule.repair.summary)}`),
        ...section('Options', options.length > 0 ? [(0,links/* tableHead */.PP)(['Option', 'Default', 'Meaning']), ...options].join('\n') : ''),
    ].join('\n\n')}\n`;
}
function differences(bad, good) {
    const lines = Object.keys({ ...bad.files, ...good.files }).flatMap((path) => {
        const [before, after] = [bad.files[path], good.files[path]];
        if (before === after)
            return [];
        if (after === undefined)
            return [`--- ${path} (removed)`];
        if (before === undefined && Object.values(bad.files).includes(after))
            return [`+++ ${path} (moved here)`];
        const hunks = (0,core_hunks/* hunksOf */.H)(before ?? '', after, 1).filter((line) => !line.startsWith('\\'));
        return [`+++ ${path}`, ...hunks.slice(1).map((line) => (line.startsWith('@@') ? ' …' : line.trimEnd()))];
    });
    return [...lines.slice(0, LONGEST_EXAMPLE), ...(lines.length > LONGEST_EXAMPLE ? [' …'] : [])].join('\n');
}
/** The list of all rules, by family. `pageOf` gives the address that an id links to. */
function renderRuleIndex(rules, pageOf) {
    const families = [...new Set(rules.map(({ id }) => id.split('/')[0]))];
    const row = (rule) => tableRow([
        `[${rule.id}](${pageOf(rule.id)})${rule.blindSpot ? ' ~' : ''}`,
        markdownText(rule.summary),
        ...PRESETS.map((preset) => presetLevel(rule, preset)),
        rule.repair?.safety ?? '',
    ]);
    const table = (family = '') => [
        `## ${family}/\n`,
        tableHead(['Rule', 'Finds', 'Recommended', 'Strict', 'Fix']),
        ...rules.filter(({ id }) => id.startsWith(`${family}/`)).map(row),
    ].join('\n');
    return families.map(table).join('\n\n');
}

// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/phrases.ts
var phrases = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/tree/edited.ts
var edited = __webpack_require__(9687);
// EXTERNAL MODULE: ./src/review/catalogue.ts
var catalogue = __webpack_require__(9041);
// EXTERNAL MODULE: ./src/review/review.ts + 7 modules
var review = __webpack_require__(1949);
;// CONCATENATED MODULE: ./src/review/explain.ts







/** The rule that a person means. The prefix may be left out where only one format has the name. */
function findRule(typed, formats) {
    const rules = (0,catalogue/* allRules */.V)(formats);
    const wanted = typed.toLowerCase();
    const matches = rules.filter(({ id }) => id === wanted || id.endsWith(`/${wanted}`));
    const [rule] = matches;
    if (rule && matches.length === 1)
        return rule;
    const ids = (some) => some.map(({ id }) => id);
    if (rule)
        throw new errors/* CannotRun */.z(`${(0,phrases/* code */.aY)(typed)} could be ${(0,phrases/* list */.p_)(ids(matches).map(phrases/* code */.aY), 'or')}.`);
    throw new errors/* CannotRun */.z(`There is no rule ${(0,phrases/* code */.aY)(typed)}.${(0,phrases/* didYouMean */.au)(typed, ids(rules))}`);
}
/** What a rule reports on its own bad example, under the first preset that has it on. */
async function sampleFindings(rule, formats) {
    const { files, base, history } = rule.examples().bad;
    const preset = (0,core_rule/* presetLevel */.k)(rule, 'recommended') === 'off' ? 'strict' : 'recommended';
    const { findings } = await (0,review/* review */.N)({
        formats,
        settings: { ...config_settings/* DEFAULT_SETTINGS */.a$, preset },
        now: new Date(core_rule/* EXAMPLE_NOW */.E),
        head: (0,edited/* memoryTree */.K)(files, history),
        base: base && (0,edited/* memoryTree */.K)(base, history),
    });
    return findings.filter((finding) => finding.rule === rule.id);
}

// EXTERNAL MODULE: ./src/cli/session.ts + 1 modules
var session = __webpack_require__(9618);
;// CONCATENATED MODULE: ./src/cli/explain.ts






async function explain(typed, { format, preset }) {
    const rule = typed === undefined ? undefined : findRule(typed, formats/* FORMATS */.h);
    if (format === 'json')
        return { output: (0,json/* jsonText */.s$)(rule ?? session/* RULES */.y0), status: 0 };
    if (rule)
        return { output: renderRulePage(rule, await sampleFindings(rule, formats/* FORMATS */.h)), status: 0 };
    const width = Math.max(...session/* RULES */.y0.map(({ id }) => id.length));
    const lines = session/* RULES */.y0.map((each) => {
        const level = (0,core_rule/* presetLevel */.k)(each, preset === 'strict' ? 'strict' : 'recommended');
        return `${session/* colours */.M8.bold(each.id.padEnd(width))}  ${level.padEnd(7)}  ${each.summary}\n`;
    });
    return { output: lines.join(''), status: 0 };
}


/***/ }),

/***/ 2206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ hunksOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6563);

/** The hunks of a unified diff, without file headers. */
function hunksOf(before, after, context = 3) {
    return (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .structuredPatch */ .YB)('', '', before, after, '', '', { context }).hunks.flatMap((hunk) => {
        const range = (start, lines) => `${lines === 0 ? start - 1 : start},${lines}`;
        return [
            `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
            ...hunk.lines,
        ];
    });
}


/***/ }),

/***/ 1922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ FAIL_ON),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const PRESETS = ['recommended', 'strict'];
const FAIL_ON = ['blocker', 'major', 'minor', 'never'];


/***/ }),

/***/ 3331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   dY: () => (/* binding */ findingItem),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6107);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


const link = (markdown, url) => url === undefined ? markdown : `[${markdown}](${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownUrl */ .$x)(url)})`;
/** Without a link to tell files apart, the whole path is given. */
function placeLink(file, line, endLine, { linkTo }) {
    return link((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownLiteral */ .dr)(`${linkTo ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file) : file}:${line}`), linkTo?.(file, line, endLine));
}
function findingItem(finding, links, remark = '') {
    const { file, line, endLine, message, hint, rule } = finding;
    const page = links.rulePage?.(rule);
    const ruleLink = page ? link(rule, page) : `\`${rule}\``;
    return `- ${placeLink(file, line, endLine, links)} ${remark}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownText */ .p7)(`${message} ${hint}`)} <sub>${ruleLink}</sub>`;
}
function cellText(cell, links) {
    if (typeof cell === 'string')
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownText */ .p7)(cell);
    const { source, start } = cell.link;
    const { line } = source.position(start);
    return link((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownText */ .p7)(cell.text), links.linkTo?.(source.path, line, line));
}
const tableRow = (cells) => `| ${cells.join(' | ')} |`;
const tableHead = (columns) => `${tableRow(columns)}\n${tableRow(columns.map(() => '---'))}`;


/***/ }),

/***/ 9687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ memoryTree),
/* harmony export */   M: () => (/* binding */ EditedTree)
/* harmony export */ });
/* harmony import */ var _core_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2858);
/* harmony import */ var _content_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);


/** A tree as it would be after some edits. Its history is that of the tree beneath. */
class EditedTree {
    beneath;
    overlay;
    constructor(beneath, overlay) {
        this.beneath = beneath;
        this.overlay = overlay;
    }
    async list() {
        const original = await this.beneath.list();
        const listing = new Map(original);
        for (const [path, content] of this.overlay) {
            const entry = content && 'text' in content
                ? { id: (0,_content_id_js__WEBPACK_IMPORTED_MODULE_1__/* .contentId */ .f)(content.text), kind: 'file' }
                : content && original.get(content.movedFrom);
            if (entry)
                listing.set(path, entry);
            else
                listing.delete(path);
        }
        return listing;
    }
    async read(paths) {
        const origins = paths.flatMap((path) => this.#originOf(path) ?? []);
        const originals = (origins.length > 0 ? await this.beneath.read(origins) : []).values();
        return paths.map((path) => {
            const content = this.overlay.get(path);
            if (content && 'text' in content)
                return _core_source_js__WEBPACK_IMPORTED_MODULE_0__/* .Source */ .kL.fromBytes(path, Buffer.from(content.text));
            const { text, unreadable } = originals.next().value;
            return new _core_source_js__WEBPACK_IMPORTED_MODULE_0__/* .Source */ .kL(path, text, unreadable);
        });
    }
    async history(questions) {
        const original = await this.beneath.list();
        const lastChanged = questions.lastChanged?.filter((path) => original.has(path));
        return this.beneath.history({ ...questions, lastChanged });
    }
    #originOf(path) {
        const content = this.overlay.get(path);
        if (!content)
            return path;
        return 'movedFrom' in content ? content.movedFrom : undefined;
    }
}
/** A tree of files that exist only in memory, such as a rule's examples. */
function memoryTree(files, history = {}) {
    const empty = {
        list: () => Promise.resolve(new Map()),
        read: () => Promise.resolve([]),
        history: () => Promise.resolve(history),
    };
    return new EditedTree(empty, new Map(Object.entries(files).map(([path, text]) => [path, { text }])));
}


/***/ })

};
