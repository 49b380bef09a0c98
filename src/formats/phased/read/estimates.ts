import type { Located } from '../../../core/source.js';
import { plain } from '../../../text/markdown-inline.js';
import type { Estimate } from '../model.js';

export const HOURS_A_DAY = 8;
export const HOURS_A_WEEK = 40;

/** The least that each size means. M is one to two days, which counts as more than one. */
export const SIZES: Readonly<Record<string, number>> = {
  XS: 0,
  S: 2,
  M: HOURS_A_DAY + 1,
  L: 24,
  XL: HOURS_A_WEEK,
};
const SIZE_WORDS: Readonly<Record<string, string>> = { SMALL: 'S', MEDIUM: 'M', LARGE: 'L' };
const UNITS: Readonly<Record<string, number>> = { h: 1, d: HOURS_A_DAY, w: HOURS_A_WEEK };

const SIZE =
  /^(?:X{0,4}[SL]|\dX[SL]|M|[Ss]mall|[Mm]edium|[Ll]arge|[Hh]uge|[Ee]pic|[Gg]iant|[Tt]iny)(?=$|[,;.)/–—-]| \P{L}| overall)/u;
const DURATION =
  /(?<![\d.])(\d{1,4}(?:\.\d)?)(?: ?(?:[-–]|to) ?(\d{1,4}))? ?(h|hrs?|hours?|d|(?:working )?days?|w|weeks?)\b/i;
const LABEL =
  /(?:^|[(.,;|·] ?)(?:(?:total|overall|estimated|t-shirt|plan) ){0,2}(?:size|estimate|effort|duration): ?/i;
const IN_PROSE =
  /\b(?:this|the (?:plan|work|phase)) (?:is|takes|will take) (?:about |roughly |around |~)?([\d.–-]{1,9} (?:days|weeks?)) of (?:work|effort)\b/i;

function readEstimate(text: string, { at }: Located): Estimate[] {
  const written = SIZE.exec(text)?.[0].toUpperCase();
  const size = written && (SIZE_WORDS[written] ?? written);
  const [duration, least, most = least, unit = ''] = DURATION.exec(text.slice(0, 40)) ?? [];
  if (!size && !duration) return [];
  const hoursEach =
    UNITS[
      unit
        .replace(/^working /i, '')
        .charAt(0)
        .toLowerCase()
    ] ?? 0;
  const bySize = SIZES[size ?? ''] ?? (/XL$|HUGE|EPIC|GIANT/.test(size ?? '') ? HOURS_A_WEEK : 0);
  const leastHours = duration ? Number(least) * hoursEach : bySize;
  const statedHours = hoursEach === 1 ? Number(most) : undefined;
  return [{ size, statedHours, leastHours, text: duration ?? size ?? '', at }];
}

/** The estimates that follow a label such as "Size:" or "Total effort:", or that read "This is 3 days of work". */
export const labelledEstimates = (lines: readonly Located[]): Estimate[] =>
  lines.flatMap((line) => {
    const text = plain(line.value.slice(0, 1_000));
    const label = LABEL.exec(text);
    const estimate = label ? text.slice(label.index + label[0].length) : IN_PROSE.exec(text)?.[1];
    return estimate === undefined ? [] : readEstimate(estimate, line);
  });

/** A phase's name, and the estimate in "Export (M)", "Export [size L, 3 days]" or "Export — S". */
export function splitEstimate(name: Located): { name: string; estimates: Estimate[] } {
  const heading = name.value.slice(0, 300);
  for (const match of heading.matchAll(/ ?[([]([^()[\]]+)[)\]]| [—–-] ((?:size:? )?[XSML]{1,4})$/gi)) {
    const text = (match[1] ?? match[2] ?? '').replace(
      /^(?:(?:size|estimate|effort|est\.):? |about |[~≈] ?)/i,
      '',
    );
    const estimates = SIZE.test(text) || text.search(DURATION) === 0 ? readEstimate(text, name) : [];
    if (estimates.length > 0) return { name: heading.replace(match[0], ''), estimates };
  }
  return { name: heading, estimates: [] };
}
