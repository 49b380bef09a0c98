import { uniqueBy } from '../../../core/collections.js';
import { nameOf } from '../../../core/paths.js';
import { code, quote } from '../../../core/phrases.js';
import type { Source } from '../../../core/source.js';
import { proseLines, type Line } from '../../../text/lines.js';
import type { KelarRule } from '../model.js';
import { findIn } from '../plan/fields.js';
import { project } from './examples.js';

export const conventionConflict: KelarRule = {
  id: 'kelar/convention-conflict',
  group: 'Feasibility',
  severity: 'minor',
  summary: 'A task uses a package manager or a library that `STATE.md` or `PATTERNS.md` rules out.',
  reason:
    'Those files hold what the team has already decided. Where neither is there, there is nothing to compare with.',
  blindSpot:
    'It reads two kinds of English line: "Package manager: pnpm", and bans such as "Rejected: moment" or "Do not use `axios`". Other conventions are not checked.',
  examples: () => ({
    bad: project([], { '.kelar/state/STATE.md': 'Package manager : pnpm\n' }),
    good: project([], { '.kelar/state/STATE.md': 'Package manager : npm\n' }),
  }),
  *check({ tasks, conventions }) {
    const fields = tasks.flatMap((task) =>
      [task.fields.action, task.fields.verify].flatMap((field) => (field ? { task, field } : [])),
    );
    for (const { name, usage, stated } of uniqueBy(conventions.flatMap(bansIn), (ban) => ban.name).slice(
      0,
      MOST_BANS,
    )) {
      for (const { task, field } of fields) {
        const use = findIn(field, usage);
        if (!use) continue;
        const { source, start } = stated.at;
        yield {
          at: use.at,
          subject: name,
          message: `${task.label} uses ${code(name)}, but line ${source.position(start).line} of ${code(nameOf(source.path))} says ${quote(stated.text)}.`,
          hint: 'Follow the convention throughout the plan, or change that line first.',
        };
        break;
      }
    }
  },
};

const MOST_BANS = 100;
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const NOT_DENIED = String.raw`(?<!(?:not|n't|never|no|avoid|instead of|rather than) (?:\w{1,10} )?\x60?)`;

interface Ban {
  readonly name: string;
  readonly usage: RegExp;
  readonly stated: Line;
}

function bansIn(source: Source): Ban[] {
  return proseLines(source).flatMap((stated) => {
    const text = stated.text.slice(0, 300).replaceAll('*', '');
    const managers: string[] =
      /\b(?:package|pkg) (?:manager|mgr) *[:|=](.*)/i.exec(text)?.[1]?.toLowerCase().match(/\w+/g) ?? [];
    const chosen = managers.find((word) => MANAGERS.includes(word));
    // A template's "[npm / pnpm / yarn]" chooses nothing.
    if (chosen && !/npm *[/|] *[pyb]/.test(text)) {
      return MANAGERS.filter((name) => name !== chosen).map((name) => ({
        name,
        stated,
        usage: new RegExp(String.raw`${NOT_DENIED}\b${name} (?:install|add|run|test|ci|i)\b`),
      }));
    }
    const name =
      /\b(?:(?:do not|don't|never) use|(?:rejected|banned|forbidden) *:) +`?([@a-z][\w/-]+)`?(?= *(?:$|[,;(—–]|\.(?!\w)|- ))/i.exec(
        text,
      )?.[1];
    if (!name || /^(?:none|any|it|this|them|nothing)$/i.test(name)) return [];
    const usage = String.raw`${NOT_DENIED}\b(?:use|using|install|add|import|from|with|via) [\x60'"]?${name}(?![\w/-])`;
    return { name, stated, usage: new RegExp(usage, 'i') };
  });
}
