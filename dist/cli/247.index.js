export const id = 247;
export const ids = [247];
export const modules = {

/***/ 6247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  repairCommand: () => (/* binding */ repairCommand),
  repairHealth: () => (/* binding */ repairHealth)
});

// EXTERNAL MODULE: ./src/core/finding.ts
var core_finding = __webpack_require__(5278);
// EXTERNAL MODULE: ./src/core/phrases.ts
var phrases = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/core/hunks.ts
var core_hunks = __webpack_require__(2206);
;// CONCATENATED MODULE: ./src/repair/patch.ts

/** git's spelling of a path that holds a quotation mark, a backslash or a control character. */
function quoted(path) {
    const escaped = path.replace(/["\\]|[^ -~\u0080-\uFFFF]/g, (character) => '"\\'.includes(character)
        ? `\\${character}`
        : `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
    return escaped === path ? path : `"${escaped}"`;
}
/** A patch that `git apply` accepts. */
function patchOf(files) {
    const lines = files.flatMap(({ path, from, text, formerText }) => {
        const [before, after] = [quoted(`a/${from ?? path}`), quoted(`b/${path}`)];
        const hunks = text === undefined ? [] : (0,core_hunks/* hunksOf */.H)(formerText, text);
        return [
            `diff --git ${before} ${after}`,
            ...(from === undefined ? ['new file mode 100644'] : []),
            ...(from !== undefined && from !== path
                ? [`rename from ${quoted(from)}`, `rename to ${quoted(path)}`]
                : []),
            ...(hunks.length > 0
                ? [`--- ${from === undefined ? '/dev/null' : before}`, `+++ ${after}`, ...hunks]
                : []),
        ];
    });
    return lines.map((line) => `${line}\n`).join('');
}

// EXTERNAL MODULE: ./src/core/severity.ts
var severity = __webpack_require__(432);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/review/match.ts
var match = __webpack_require__(3801);
// EXTERNAL MODULE: ./src/review/review.ts + 7 modules
var review = __webpack_require__(1949);
// EXTERNAL MODULE: ./src/tree/edited.ts
var edited = __webpack_require__(9687);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/fix.ts
var fix = __webpack_require__(8392);
// EXTERNAL MODULE: ./src/core/paths.ts
var paths = __webpack_require__(6107);
;// CONCATENATED MODULE: ./src/repair/draft.ts



const pathsOf = (change) => change.kind === 'edit'
    ? [change.at.source.path]
    : change.kind === 'move'
        ? [change.from, change.to]
        : [change.path];
/** Whether two changes cannot be made in one pass. The later one waits for the next. */
function collide(a, b) {
    if (!pathsOf(a).some((path) => pathsOf(b).includes(path)))
        return false;
    if (a.kind !== 'edit' || b.kind !== 'edit')
        return true;
    return a.at.start <= b.at.end && b.at.start <= a.at.end;
}
const fixesCollide = (a, b) => a.changes.some((change) => b.changes.some((other) => collide(change, other)));
/** Why a fix must not be applied to these files, if there is a reason. */
function objectionTo(fix, files, isPlanningFile) {
    const vacated = fix.changes.flatMap((change) => (change.kind === 'move' ? [change.from] : []));
    for (const change of fix.changes) {
        for (const path of pathsOf(change)) {
            const isPlain = path.split('/').every((part) => !/^(?:\.{0,2}|\.git)$|\\/i.test(part));
            if (!isPlain || !isPlanningFile(path))
                return 'it would write outside the planning files';
            for (let above = (0,paths/* directoryOf */.jt)(path); above !== ''; above = (0,paths/* directoryOf */.jt)(above)) {
                if (files.has(above))
                    return 'a symlink or a file stands where it needs a directory';
            }
        }
        const origin = change.kind === 'edit' ? change.at.source.path : change.kind === 'move' ? change.from : undefined;
        if (origin !== undefined && files.listing.get(origin)?.kind !== 'file')
            return 'the file is not a regular file';
        // Decoding has replaced the bytes that are not UTF-8, and writing the text back would lose them.
        if (change.kind === 'edit' && (change.at.source.unreadable ?? change.at.source.text.includes('\uFFFD'))) {
            return 'the file is not valid UTF-8';
        }
        const target = change.kind === 'create' ? change.path : change.kind === 'move' ? change.to : undefined;
        if (target !== undefined && files.exists(target) && !vacated.includes(target)) {
            return 'it would overwrite a file';
        }
    }
    return undefined;
}
/** The overlay after fixes that were worked out on top of it and do not collide. */
function applyFixes(overlay, fixes) {
    const next = new Map(overlay);
    const changes = fixes.flatMap((fix) => fix.changes);
    const edits = changes.filter((change) => change.kind === 'edit');
    for (const [source, ofFile] of (0,collections/* groupBy */.$z)(edits, (edit) => edit.at.source)) {
        next.set(source.path, { text: (0,fix/* applyEdits */.ct)(source.span(0, source.text.length), ofFile) });
    }
    for (const change of changes) {
        if (change.kind !== 'move')
            continue;
        next.set(change.to, next.get(change.from) ?? { movedFrom: change.from });
        next.set(change.from, null);
    }
    for (const change of changes)
        if (change.kind === 'create')
            next.set(change.path, { text: change.text });
    return next;
}
/** Where a file or directory is after some fixes. */
function followMoves(fixes, path) {
    return fixes
        .flatMap((fix) => fix.changes)
        .reduce((current, change, _, all) => {
        const isReplaced = all.some((other) => other.kind === 'create' && other.path === current);
        return change.kind === 'move' && change.from === current && !isReplaced ? change.to : current;
    }, path);
}

;// CONCATENATED MODULE: ./src/repair/files.ts

/** Sorted with moves first, since a new file may take a moved one's place. */
async function describeFiles(original, overlay, changes) {
    const origins = new Map();
    const originOf = (path) => origins.has(path) || !original.has(path) ? origins.get(path) : path;
    for (const change of changes) {
        if (change.kind !== 'move')
            continue;
        origins.set(change.to, originOf(change.from));
        origins.set(change.from, undefined);
    }
    const written = [...overlay].flatMap(([path, content]) => content ? [{ path, from: originOf(path), text: 'text' in content ? content.text : undefined }] : []);
    const former = await original.read(written.flatMap(({ from, text }) => (text === undefined ? [] : (from ?? []))));
    const isMove = ({ from, path }) => Number(from !== undefined && from !== path);
    return written
        .map((file) => ({ ...file, formerText: former.get(file.from ?? '')?.text ?? '' }))
        .sort((a, b) => isMove(b) - isMove(a) || (0,collections/* compareText */.n6)(a.path, b.path));
}

;// CONCATENATED MODULE: ./src/repair/repair.ts









/** Fixes that touch the same lines take a pass each. */
const MOST_PASSES = 50;
/** Works out every edit in memory. A fix stays only if it removes its finding and adds no blocker or major. */
async function repair(request) {
    const { formats, settings, targets } = request;
    const cache = request.cache ?? new Map();
    const inspect = async (overlay) => {
        const head = new edited/* EditedTree */.M(request.head, overlay);
        const files = await snapshot/* Snapshot */.F.of(head, cache);
        return { overlay, files, review: await (0,review/* review */.N)({ ...request, head, cache, repairing: true }) };
    };
    const isPlanningFile = (path) => formats.some((format) => format.mayHold(path, settings));
    const first = await inspect(new Map());
    const applied = [];
    const dropped = new Map();
    const targetsIn = ({ review: { findings } }) => {
        const fixes = applied.map(({ fix }) => fix);
        const wanted = targets && new Set(targets.map((target) => (0,core_finding/* identityOf */.c)(target, followMoves(fixes, target.file))));
        return findings.filter((finding) => wanted?.has((0,core_finding/* identityOf */.c)(finding)) ?? true);
    };
    let state = first;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
        const batch = [];
        for (const finding of targetsIn(state)) {
            if (!isFixable(finding, request.unsafe) || dropped.has((0,core_finding/* identityOf */.c)(finding)))
                continue;
            const reason = objectionTo(finding.fix, state.files, isPlanningFile);
            if (reason)
                dropped.set((0,core_finding/* identityOf */.c)(finding), { finding, reason });
            else if (!batch.some(({ fix }) => fixesCollide(fix, finding.fix)))
                batch.push(finding);
        }
        if (batch.length === 0)
            break;
        const result = await tryFixes(state, batch, inspect);
        // One fix can clear the way for another, so after any progress the dropped ones get another try.
        if (result.kept.length > 0)
            dropped.clear();
        for (const refused of result.refused)
            dropped.set((0,core_finding/* identityOf */.c)(refused.finding), refused);
        applied.push(...result.kept);
        state = result.state;
    }
    return {
        applied,
        dropped: [...dropped.values()],
        remaining: targetsIn(state),
        before: first.review,
        after: state.review,
        tree: state.files.tree,
        files: await describeFiles(first.files, state.overlay, applied.flatMap(({ fix }) => fix.changes)),
    };
}
const isFixable = (finding, unsafe = false) => finding.fix !== undefined && (unsafe || finding.fix.safety === 'safe');
/** Tries a whole batch at once, and halves it to find the fixes that do harm. */
async function tryFixes(start, batch, inspect) {
    const result = { state: start, kept: [], refused: [] };
    const attempt = async (some) => {
        const together = [...result.kept, ...some];
        const state = await inspect(applyFixes(start.overlay, together.map(({ fix }) => fix)));
        const reason = harmDone(start.review, state.review, together);
        if (!reason) {
            Object.assign(result, { state, kept: together });
        }
        else if (some.length === 1) {
            result.refused.push(...some.map((finding) => ({ finding, reason })));
        }
        else {
            await attempt(some.slice(0, some.length >> 1));
            await attempt(some.slice(some.length >> 1));
        }
    };
    await attempt(batch);
    return result;
}
function harmDone(before, after, fixed) {
    const fixes = fixed.map(({ fix }) => fix);
    const { introduced, gone } = (0,match/* matchFindings */.c)(before.findings, after.findings, (path) => followMoves(fixes, path));
    const harm = [...introduced].find((finding) => (0,severity/* isAtLeast */.du)(finding.severity, 'major'));
    if (harm)
        return `it would add a ${harm.severity}, ${(0,phrases/* code */.aY)(harm.rule)}`;
    const removed = new Set(gone.map((finding) => (0,core_finding/* identityOf */.c)(finding)));
    return fixed.every((finding) => removed.has((0,core_finding/* identityOf */.c)(finding)))
        ? undefined
        : 'it would not remove the finding';
}

// EXTERNAL MODULE: ./src/repair/write.ts
var write = __webpack_require__(9430);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/report/health.ts
var health = __webpack_require__(3030);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(2794);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/cli/session.ts + 1 modules
var session = __webpack_require__(9618);
;// CONCATENATED MODULE: ./src/cli/repair.ts












async function repairCommand(flags) {
    const request = { ...(0,session/* requestFrom */.S5)(flags), head: (0,session/* workingTree */.cn)(flags), settings: await (0,session/* settingsOnDisk */.yi)(flags) };
    return applyAndReport(request, flags, (outcome, left) => describe(outcome, left, flags));
}
function repairHealth(request, flags) {
    return applyAndReport(request, flags, ({ applied, before }, left) => {
        const rows = before.sections
            .filter((section) => section.kind === 'scorecard')
            .flatMap(({ title, rows: ofCard }) => ofCard.map((row) => ({ ...row, title })));
        const place = (finding) => {
            // A finding that only came to light during the repair goes to its rule's row.
            const rule = request.formats
                .flatMap((format) => format.rules)
                .find(({ id }) => id === finding.rule);
            const row = rows.find(({ findings }) => findings.some((listed) => (0,core_finding/* identityOf */.c)(listed) === (0,core_finding/* identityOf */.c)(finding))) ??
                rows.find(({ name }) => name === rule?.group);
            return { finding, row: row?.name, scorecard: row?.title };
        };
        return (0,health/* renderHealth */.B)(left, session/* colours */.M8, applied.map(place));
    });
}
async function applyAndReport({ floor, only, ...request }, flags, terminal) {
    const outcome = await repair({ ...request, only, unsafe: flags.unsafe });
    if (!flags.dryRun)
        (0,write/* writeRepair */.x)(flags.directory, outcome.files);
    const left = floor ? await (0,review/* review */.N)({ ...request, only, floor, head: outcome.tree }) : outcome.after;
    const json = {
        repaired: outcome.applied.map(report_json/* findingData */.GJ),
        dropped: outcome.dropped.map(({ finding, reason }) => ({ ...(0,report_json/* findingData */.GJ)(finding), reason })),
        patch: patchOf(outcome.files),
    };
    const notes = outcome.applied.map(({ file, fix }) => `${flags.dryRun ? 'Would repair' : 'Repaired'} ${file}: ${fix.description}.`);
    const output = await (0,session/* render */.XX)(left, flags, { terminal: () => terminal(outcome, left), json, notes });
    return { output, status: (0,session/* statusOf */.c2)(left.gating) };
}
function describe({ applied, dropped, files }, left, { dryRun, unsafe }) {
    const titled = (title, lines) => lines.length > 0 ? [session/* colours */.M8.bold(title), ...lines] : [];
    const serious = left.findings.filter(({ severity }) => severity === 'blocker' || severity === 'major');
    const waiting = unsafe ? 0 : left.findings.filter(({ fix }) => fix?.safety === 'unsafe').length;
    const levels = (0,headline/* countBySeverity */.Ot)(left.findings);
    return (0,terminal/* joinParagraphs */.ml)([
        dryRun ? patchOf(files).split('\n').slice(0, -1).map(diffLine) : [],
        titled(dryRun ? 'Would repair' : 'Repaired', applied.map(({ file, fix, rule }) => `  ${session/* colours */.M8.green('✓')} ${(0,report_escape/* printable */.g$)(`${file}: ${fix.description}`)} ${session/* colours */.M8.dim(`[${rule}]`)}`)),
        titled('Not applied', dropped.map(({ finding, reason }) => `  ${(0,report_escape/* printable */.g$)(`${finding.file}: ${finding.fix.description}: ${reason}.`)}`)),
        titled('Left for a person', serious.map((finding) => `  ${(0,report_escape/* printable */.g$)((0,headline/* plainLine */.h0)(finding))}`)),
        [
            `${dryRun ? 'Would repair' : 'Repaired'}: ${(0,phrases/* count */.U9)(applied.length, 'issue')}`,
            `Remaining: ${(0,phrases/* count */.U9)(left.findings.length, 'issue')}${levels ? ` (${levels})` : ''}`,
            ...(waiting > 0
                ? [
                    `${(0,phrases/* count */.U9)(waiting, 'more fix', 'more fixes')} would choose for the author: add --unsafe to include that.`,
                ]
                : []),
        ],
    ]);
}
/** Tabs and carriage returns stay, so that the printed diff still applies. */
function diffLine(line) {
    const text = line.replace(/[^\t\r]+|\r(?!$)/g, report_escape/* printable */.g$);
    return line.startsWith('+') ? session/* colours */.M8.green(text) : line.startsWith('-') ? session/* colours */.M8.red(text) : text;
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

/***/ 9430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ writeRepair)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4296);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6107);
/* harmony import */ var _core_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3449);






/**
 * Writes a repair to disk. Every new text is first written beside its file and then renamed into place,
 * so an interrupted run leaves each file either as it was or whole.
 */
function writeRepair(root, files) {
    const vacated = new Set(files.flatMap(({ from, path }) => (from === undefined || from === path ? [] : from)));
    for (const file of files)
        refuseSurprises(root, file, vacated);
    const staged = new Map();
    try {
        for (const { path, from, text } of files) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)), { recursive: true });
            if (text === undefined)
                continue;
            const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .directoryOf */ .jt)(path), `.planvet-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
            staged.set(path, temporary);
            const mode = from === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, from)).mode;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(temporary, text, { flag: 'wx', mode, flush: true });
        }
        for (const { path, from } of files) {
            if (from !== undefined && from !== path)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, from), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
            const temporary = staged.get(path);
            if (temporary)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(temporary, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
        }
    }
    finally {
        for (const temporary of staged.values())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(temporary, { force: true });
    }
    for (const path of vacated)
        removeIfEmpty(root, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .directoryOf */ .jt)(path));
}
/** The listing cannot show everything: the disk may have changed since, ignore letter case or hide a link. */
function refuseSurprises(root, { path, from, text, formerText }, vacated) {
    const statsOf = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, file), { throwIfNoEntry: false });
    const refuse = (file, reason) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`${(0,_core_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(file)} ${reason}, so nothing was written.`);
    };
    for (const end of [path, from ?? path]) {
        for (let part = end; part !== ''; part = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .directoryOf */ .jt)(part)) {
            if (statsOf(part)?.isSymbolicLink())
                refuse(part, 'is a symlink');
        }
    }
    const occupant = from === path || vacated.has(path) ? undefined : statsOf(path);
    if (occupant && (from === undefined || occupant.ino !== statsOf(from)?.ino))
        refuse(path, 'already exists');
    if (from !== undefined && text !== undefined && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, from), 'utf8') !== formerText) {
        refuse(from, 'changed during the repair');
    }
}
function removeIfEmpty(root, directory) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, directory);
    if (directory === '' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false }) || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(path).length > 0)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(path);
    removeIfEmpty(root, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .directoryOf */ .jt)(directory));
}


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
