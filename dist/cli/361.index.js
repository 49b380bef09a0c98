export const id = 361;
export const ids = [361];
export const modules = {

/***/ 8361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeCheckerReports: () => (/* binding */ writeCheckerReports)
});

// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/paths.ts
var paths = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/formats/gsd/layout/phase-id.ts
var phase_id = __webpack_require__(1537);
;// CONCATENATED MODULE: ./src/formats/gsd/layout/checker-report.ts


/** Where the plan checker's report goes for the phase of a plan. Undefined for a plan outside any phase. */
function checkerReportPath(planPath) {
    const directory = /^(?:.*\/)?\.planning\/(?:.*\/)?phases\/[^/]+(?=\/)/.exec(planPath)?.[0];
    if (!directory)
        return undefined;
    const ids = (0,phase_id/* leadingPhaseIds */.YO)((0,paths/* nameOf */.Vb)(directory));
    // `02-01-setup` is phase 2-01 only if its plans go on to a number of their own.
    const id = ids.findLast(({ text }) => new RegExp(`^${text}-\\d`).test((0,paths/* nameOf */.Vb)(planPath))) ?? ids[0];
    return `${directory}/${id?.text ?? (0,paths/* nameOf */.Vb)(directory)}-VERIFICATION-CHECKER.md`;
}

// EXTERNAL MODULE: ./src/repair/write.ts
var write = __webpack_require__(9430);
// EXTERNAL MODULE: ./src/core/phrases.ts
var phrases = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/core/severity.ts
var severity = __webpack_require__(432);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(4512);
;// CONCATENATED MODULE: ./src/report/checker-report.ts





/** One phase's findings, in the layout that GSD's planner expects from its checker. */
function renderCheckerReport(phase, plans, findings) {
    const item = ({ file, line, message, hint, rule }) => `- ${(0,report_escape/* markdownText */.p7)(`${(0,paths/* nameOf */.Vb)(file)}:${line}: ${message} ${hint}`)} (\`${rule}\`)`;
    const groups = severity/* SEVERITIES */.oC.map((severity) => {
        const items = (0,headline/* ofSeverity */.Z3)(findings, severity).map(item);
        return `**${headline/* SEVERITY_HEADINGS */.M$[severity]}:**\n${items.join('\n') || '- None'}`;
    });
    const verdict = (0,severity/* worstOf */.hm)(findings) === 'blocker' ? 'needs revision' : 'approved';
    return `${[
        `# Plan check: ${(0,report_escape/* markdownText */.p7)(phase)}`,
        `planvet checked ${(0,phrases/* count */.U9)(plans.length, 'plan')}. Verdict: ${verdict}.`,
        ...(findings.length > 0 ? ['## ISSUES FOUND', ...groups] : ['## VERIFICATION PASSED']),
    ].join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./src/cli/write-report.ts






/** Writes the plan checker's report into each phase that was checked, and returns the paths. */
async function writeCheckerReports(review, tree, directory) {
    const phases = [...(0,collections/* groupBy */.$z)(review.plans, checkerReportPath)].flatMap(([path, plans]) => path ? { path, plans } : []);
    const earlier = await (await snapshot/* Snapshot */.F.of(tree)).read(phases.map(({ path }) => path));
    const reports = phases.map(({ path, plans }) => {
        const phase = (0,paths/* directoryOf */.jt)(path);
        const findings = review.findings.filter((finding) => (0,paths/* isWithin */.UO)(finding.file, phase));
        const former = earlier.get(path);
        return {
            path,
            from: former?.path,
            formerText: former?.text ?? '',
            text: renderCheckerReport((0,paths/* nameOf */.Vb)(phase), plans, findings),
        };
    });
    (0,write/* writeRepair */.x)(directory, reports);
    return reports.map(({ path }) => path);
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


/***/ })

};
