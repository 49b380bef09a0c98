#!/usr/bin/env node
/**
 * Becomes dist/cli/index.js, and starts the bundle beside it. Compiling the bundle takes a third of a usual run,
 * so V8's bytecode is kept between runs. Node's own compile cache would not do: Node 20 lacks it, and it leaves
 * out the functions that V8 compiles on first use, which are nearly all.
 */ "use strict";
const _nodefs = require("node:fs");
const _nodemodule = require("node:module");
const _nodeos = require("node:os");
const _nodepath = require("node:path");
const _nodevm = require("node:vm");
const nodeRequire = (0, _nodemodule.createRequire)(__filename);
const cacheDirectory = unlessRefused(openCache);
load('./main.js');
/** Stands in for `require`, so that the bundle's lazy chunks are cached too. */ function load(request) {
    if (!cacheDirectory || !request.startsWith('./')) return nodeRequire(request);
    const module = {
        exports: {}
    };
    const run = compile((0, _nodepath.join)(__dirname, request), cacheDirectory).runInThisContext();
    run(module.exports, load, module, __dirname);
    return module.exports;
}
function compile(filename, directory) {
    const source = (0, _nodefs.readFileSync)(filename);
    const code = `(function (exports, require, module, __dirname) {${source.toString()}\n})`;
    const entry = (0, _nodepath.join)(directory, [
        (0, _nodepath.basename)(filename),
        source.length,
        process.version,
        process.arch
    ].join('-'));
    // V8 compares only the length of the source, so an entry starts with the source that it was made from.
    const stored = unlessRefused(()=>(0, _nodefs.readFileSync)(entry));
    if (stored?.subarray(0, source.length).equals(source)) {
        const cached = new _nodevm.Script(code, {
            filename,
            cachedData: stored.subarray(source.length)
        });
        // V8 has then compiled it the usual way, and would not compile it again, so the next run makes the new entry.
        if (cached.cachedDataRejected) unlessRefused(()=>(0, _nodefs.rmSync)(entry));
        return cached;
    }
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--no-lazy');
    const script = new _nodevm.Script(code, {
        filename
    });
    setFlagsFromString('--lazy');
    unlessRefused(()=>{
        const draft = `${entry}.${process.pid}`;
        (0, _nodefs.writeFileSync)(draft, Buffer.concat([
            source,
            script.createCachedData()
        ]));
        (0, _nodefs.renameSync)(draft, entry);
    });
    return script;
}
/** Only a directory that nobody else can write will do. A machine's first run, often its only one, fills nothing. */ function openCache() {
    if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
    const user = process.getuid?.();
    const directory = (0, _nodepath.join)((0, _nodeos.tmpdir)(), `planvet-bytecode-${user ?? 'user'}`);
    const isNew = (0, _nodefs.mkdirSync)(directory, {
        recursive: true,
        mode: 0o700
    }) !== undefined;
    const { uid, mode } = (0, _nodefs.lstatSync)(directory);
    const isPrivate = user === undefined || uid === user && (mode & 0o077) === 0;
    return isPrivate && !isNew ? directory : undefined;
}
/** The cache only saves time, so a full or read-only disk must not stop a run. */ function unlessRefused(attempt) {
    try {
        return attempt();
    } catch  {
        return undefined;
    }
}
