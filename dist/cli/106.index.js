export const id = 106;
export const ids = [106];
export const modules = {

/***/ 4106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSarif: () => (/* binding */ renderSarif)
});

// EXTERNAL MODULE: ./src/core/rule.ts
var core_rule = __webpack_require__(1961);
// EXTERNAL MODULE: ./src/core/version.ts
var version = __webpack_require__(3323);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/core/finding.ts
var core_finding = __webpack_require__(5278);
;// CONCATENATED MODULE: ./src/report/fingerprint.ts


/** An id for each finding that survives shifted lines and rebases. Equal findings are numbered in order. */
function fingerprintsOf(findings) {
    const seen = new Map();
    return new Map(findings.map((finding) => {
        const identity = (0,core_finding/* identityOf */.c)(finding);
        const ordinal = (seen.get(identity) ?? 0) + 1;
        seen.set(identity, ordinal);
        return [finding, (0,external_node_crypto_.createHash)('sha256').update(`${identity}\0${ordinal}`).digest('hex').slice(0, 32)];
    }));
}

// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(2794);
;// CONCATENATED MODULE: ./src/report/sarif.ts




/** GitHub refuses a run with more. Findings are sorted, so the least severe are left out. */
const MOST_RESULTS = 25_000;
const LEVELS = {
    blocker: 'error',
    major: 'warning',
    minor: 'note',
    info: 'note',
    off: 'none',
};
/** In a SARIF message, brackets make a link and braces a placeholder. */
const literal = (text) => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
const locationOf = ({ file, line, column, endLine, endColumn }) => ({
    physicalLocation: {
        artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
        region: { startLine: line, startColumn: column, endLine, endColumn },
    },
});
function renderSarif(review, rules, rulePage) {
    const fingerprints = fingerprintsOf(review.findings);
    const driver = {
        name: 'planvet',
        semanticVersion: version/* VERSION */.x,
        rules: rules.map((rule) => ({
            id: rule.id,
            shortDescription: { text: literal(rule.summary) },
            fullDescription: { text: literal(rule.reason) },
            help: { text: literal(rule.reason) },
            helpUri: rulePage?.(rule.id),
            defaultConfiguration: { level: LEVELS[(0,core_rule/* presetLevel */.k)(rule, review.settings.preset)] },
        })),
    };
    const results = review.findings.slice(0, MOST_RESULTS).map((finding) => ({
        ruleId: finding.rule,
        ruleIndex: rules.findIndex((rule) => rule.id === finding.rule),
        level: LEVELS[finding.severity],
        message: { text: literal(`${finding.message} ${finding.hint}`) },
        locations: [locationOf(finding)],
        // GitHub reads only `primaryLocationLineHash`.
        partialFingerprints: { primaryLocationLineHash: fingerprints.get(finding) },
        ...(review.hasBase && { baselineState: finding.status === 'introduced' ? 'new' : 'unchanged' }),
        properties: { severity: finding.severity },
    }));
    return (0,json/* jsonText */.s$)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
    });
}


/***/ })

};
