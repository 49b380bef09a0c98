export const id = 790;
export const ids = [790];
export const modules = {

/***/ 7790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSettings: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/phrases.ts
var phrases = __webpack_require__(3449);
// EXTERNAL MODULE: ./src/core/source.ts
var source = __webpack_require__(2858);
// EXTERNAL MODULE: ./src/text/yaml.ts
var yaml = __webpack_require__(9816);
// EXTERNAL MODULE: ./src/config/invalid-config.ts
var invalid_config = __webpack_require__(7416);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(3305);
// EXTERNAL MODULE: ./src/core/settings.ts
var settings = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/core/severity.ts
var severity = __webpack_require__(432);
;// CONCATENATED MODULE: ./src/config/schema.ts



const LEVELS = ['off', ...severity/* SEVERITIES */.oC];
const described = (schema, description) => schemas/* optional */.lqM(schema).check(schemas/* describe */.q0y(description));
function ruleSchema(rule) {
    const options = Object.entries(rule.options ?? {}).map(([name, option]) => [name, described(schemas/* int */.Whr().check(api/* _gte */.qm(0)), `${option.about} Default: ${option.default}.`)]);
    const level = schemas/* enum */.k5n(LEVELS);
    const detailed = schemas/* strictObject */.rej({ severity: schemas/* optional */.lqM(level), ...Object.fromEntries(options) });
    return described(schemas/* union */.KCZ([level, detailed]), rule.summary);
}
/** The one schema for the config file, flags and Action inputs. The JSON Schema for editors is made from it. */
function configSchema(rules) {
    const word = schemas/* string */.YjP().check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(300));
    const words = schemas/* union */.KCZ([word, schemas/* array */.YOg(word)]);
    return schemas/* strictObject */.rej({
        preset: described(schemas/* enum */.k5n(settings/* PRESETS */.f), 'The severities to start from. Default: recommended.'),
        'fail-on': described(schemas/* enum */.k5n(settings/* FAIL_ON */.d), 'The least severity that rejects a change. Default: blocker.'),
        gate: described(schemas/* enum */.k5n(['introduced', 'all']), 'Whether only the findings that a change introduces decide the verdict. Default: introduced.'),
        include: described(words, 'Globs of further Markdown files that may be phased or GAN plans.'),
        ignore: described(words, 'Globs of files and directories that get no findings.'),
        agents: described(words, 'Agents and skills that may own a task of a phased plan.'),
        'inline-suppressions': described(schemas/* boolean */.zMY(), 'Whether planvet-disable comments count. Default: true.'),
        rules: described(schemas/* strictObject */.rej(Object.fromEntries(rules.map((rule) => [rule.id, ruleSchema(rule)]))), 'Each rule by id: off, a severity, or its options.'),
    });
}

;// CONCATENATED MODULE: ./src/config/read.ts







/** The keys whose values are names of the user's own, and keep their letter case. */
const FREE_TEXT_KEYS = new Set(['include', 'ignore', 'agents']);
function readSettings(file, overrides, rules, defaults) {
    const schema = configSchema(rules);
    const validate = (data, fail) => {
        const { data: config, error } = schema.safeParse(data, { reportInput: true });
        if (config)
            return config;
        const { path, reason } = explain(error.issues, [], rules);
        throw fail(path, reason);
    };
    const root = file && parse(file);
    const config = {
        ...(root && validate(plainData(root), (path, reason) => new invalid_config/* InvalidConfig */.O(placeOf(root, path), reason))),
        ...validate(overrides, (_, reason) => new errors/* CannotRun */.z(reason)),
    };
    return {
        preset: config.preset ?? defaults.preset,
        failOn: config['fail-on'] ?? defaults.failOn,
        gate: config.gate ?? defaults.gate,
        includes: matcher(config.include) ?? defaults.includes,
        ignores: matcher(config.ignore) ?? defaults.ignores,
        agents: [config.agents ?? defaults.agents].flat(),
        inlineSuppressions: config['inline-suppressions'] ?? defaults.inlineSuppressions,
        rules: Object.fromEntries(Object.entries(config.rules ?? {}).map(([id, rule]) => [id, ruleSetting(rule)])),
    };
}
function parse(file) {
    const causes = {
        symlink: 'is a symlink, which is not followed',
        binary: 'holds NUL bytes. Save it as UTF-8',
        'too-large': 'is larger than 1 MB',
    };
    const { root, error, firstAnchor, firstDuplicateKey, overLimit } = (0,yaml/* readYaml */.gM)(file.span(file.firstOffset, file.text.length));
    const refusal = file.unreadable ? causes[file.unreadable] : overLimit;
    if (refusal)
        throw new invalid_config/* InvalidConfig */.O(file.line(1), `The config ${refusal}.`);
    if (error)
        throw new invalid_config/* InvalidConfig */.O(error.at, `This is not valid YAML: ${error.reason}.`);
    if (firstAnchor) {
        throw new invalid_config/* InvalidConfig */.O(firstAnchor, 'A value that starts with `*` or `&` must be in quotation marks.');
    }
    if (firstDuplicateKey) {
        throw new invalid_config/* InvalidConfig */.O(firstDuplicateKey, `${(0,phrases/* code */.aY)((0,source/* textOf */.b6)(firstDuplicateKey))} is given twice.`);
    }
    return isEmpty(root) ? undefined : root;
}
const isEmpty = (value) => value?.kind === 'text' && value.value === '';
/** Keys and keywords are read in any letter case, and a key without a value is as good as absent. */
function plainData(value, isFreeText = false) {
    if (value.kind === 'list')
        return value.items.map((item) => plainData(item, isFreeText));
    if (value.kind === 'map') {
        const fields = [...value.fields].filter(([, field]) => !isEmpty(field.value));
        return Object.fromEntries(fields.map(([key, field]) => [
            key.toLowerCase(),
            plainData(field.value, FREE_TEXT_KEYS.has(key.toLowerCase())),
        ]));
    }
    if (isFreeText)
        return value.value;
    const word = value.value.toLowerCase();
    if (/^(?:true|yes|false|no)$/.test(word))
        return word === 'true' || word === 'yes';
    return /^\d+$/.test(word) ? Number(word) : word;
}
function placeOf(value, [step, ...rest]) {
    if (value.kind === 'list' && typeof step === 'number')
        return value.items[step]?.at ?? value.at;
    const field = value.kind === 'map' && [...value.fields].find(([key]) => key.toLowerCase() === step)?.[1];
    if (!field)
        return value.at;
    return rest.length > 0 ? placeOf(field.value, rest) : field.key;
}
function explain(issues, parent, rules) {
    const issue = issues[0];
    const path = [...parent, ...issue.path];
    const key = path.findLast((step) => typeof step === 'string');
    const name = key === undefined ? 'The config' : (0,phrases/* code */.aY)(key);
    switch (issue.code) {
        case 'invalid_union':
            // Each union is a plain word or something longer, in that order.
            return explain(issue.errors[typeof issue.input === 'object' ? 1 : 0] ?? [], path, rules);
        case 'unrecognized_keys': {
            const [unknown = ''] = issue.keys;
            const { noun, valid } = keysAt(path, rules);
            return {
                path: [...path, unknown],
                reason: `Unknown ${noun} ${(0,phrases/* code */.aY)(unknown)}.${(0,phrases/* didYouMean */.au)(unknown, valid)}`,
            };
        }
        case 'invalid_value': {
            const valid = issue.values.map(String);
            const typed = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input);
            const choices = (0,phrases/* list */.p_)(valid.map(phrases/* code */.aY), 'or');
            return { path, reason: `${name} must be ${choices}, not ${(0,phrases/* code */.aY)(typed)}.${(0,phrases/* didYouMean */.au)(typed, valid)}` };
        }
        case 'invalid_type': {
            const kinds = {
                object: 'a set of `key: value` lines',
                boolean: '`true` or `false`',
                number: 'a whole number',
            };
            return { path, reason: `${name} must be ${kinds[issue.expected] ?? 'text, or a list of texts'}.` };
        }
        default:
            return { path, reason: `${name} has a value that is empty or too long.` };
    }
}
function keysAt(path, rules) {
    if (path.length === 0)
        return { noun: 'key', valid: Object.keys(shapeOf(configSchema([]))) };
    if (path.length === 1)
        return { noun: 'rule', valid: rules.map((rule) => rule.id) };
    const options = rules.find((rule) => rule.id === path[1])?.options ?? {};
    return { noun: 'option', valid: ['severity', ...Object.keys(options)] };
}
const shapeOf = (schema) => schema.shape;
function ruleSetting(given) {
    if (typeof given === 'string')
        return { severity: given };
    const { severity, ...options } = given;
    return { severity, options };
}
/** A glob that names a directory covers everything in it. */
function matcher(given) {
    const globs = [given ?? []]
        .flat()
        .map((glob) => glob.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '') || '**');
    if (globs.length === 0)
        return undefined;
    const withContents = (some) => some.flatMap((glob) => [glob, `${glob}/**`]);
    const exceptions = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const isMatch = picomatch_default()(withContents(globs.filter((glob) => !glob.startsWith('!'))), {
        dot: true,
        ignore: withContents(exceptions),
    });
    return (path) => isMatch(path);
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


/***/ })

};
