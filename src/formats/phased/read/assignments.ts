import { plain } from '../../../text/markdown-inline.js';
import { blocksIn, columnOf, tablesIn, type MarkdownSection } from '../../../text/markdown-model.js';
import type { Assignment } from '../model.js';
import { readOwners } from './owners.js';
import { leadingPhases } from './references.js';
import { FILES_COLUMN, isFilled, OWNER_COLUMN, REASON_COLUMN } from './tasks.js';

/** The rows of the agent tables. */
export const readAssignments = (section: MarkdownSection): Assignment[] =>
  tablesIn(blocksIn(section)).flatMap((table) => {
    const [agent, reason, files, phase, task] = [
      OWNER_COLUMN,
      REASON_COLUMN,
      FILES_COLUMN,
      /^phases?$/i,
      /task/i,
    ].map((heading) => columnOf(table, heading)) as [number, number, number, number, number];
    const work = task >= 0 ? task : Number(agent === 0);
    return (agent < 0 ? [] : table.rows).map(({ cells, at }) => {
      const cell = (column: number): string => cells[column]?.value.slice(0, 1_000) ?? '';
      const named = leadingPhases(plain(cell(work)), work === phase);
      // "Phase 1: schema" may be one task of that phase, and is matched by its words.
      const isWholePhase =
        named && (work === phase || !/\p{L}/u.test(named.rest.replace(/\b(?:all|tasks)\b/gi, '')));
      return {
        work: plain(cell(work)),
        phases: isWholePhase ? named.ids : [],
        owners: readOwners(cell(agent), cells[agent]?.at ?? at).map((owner) => ({
          ...owner,
          explained: owner.explained || isFilled(cell(reason)),
        })),
        namesFiles: isFilled(cell(files)),
        at,
      };
    });
  });
