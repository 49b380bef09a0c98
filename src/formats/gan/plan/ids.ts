const LONGEST_RANGE = 50;

/** `A01` and `A-1` are `A1`. */
export const normalId = (letter: string, number: string): string =>
  `${letter}${number.replace(/^0+(?=\d)/, '')}`;

const NUMBER = String.raw`\d{1,3}(?:\.\d{1,2}|[a-z])?`;

/** An id at the start of an entry: the letter, the number and what follows. */
export const leadingId = (letter: string): RegExp =>
  new RegExp(String.raw`^[\[(]?(${letter})-?(${NUMBER})\b[\])]?(.*)$`);

/** The ids with this letter that a text names. A range such as "A1–A4" names those in between too. */
export function idsIn(text: string, letter: 'A' | 'S' | 'E'): string[] {
  const pattern = new RegExp(
    String.raw`(?<![\w/-])${letter}-?(${NUMBER})(?:(?: ?(?:[–—…-]|\.{2,3}) ?${letter}|[–…-]| (?:to|through) ${letter})(\d{1,3}))?(?!\w)`,
    'g',
  );
  const ids = [...text.replace(/(?<=\d)\/(?=[ASE]\d)/g, ' ').matchAll(pattern)].flatMap(
    ([, first = '', last = '0']) => {
      const start = parseInt(first);
      const length = Math.min(Math.max(Number(last) - start, 0), LONGEST_RANGE);
      return [normalId(letter, first), ...Array.from({ length }, (_, at) => `${letter}${start + at + 1}`)];
    },
  );
  return [...new Set(ids)];
}

/** `A2` for `A2b` and `A2.1`. */
export const parentId = (id: string): string => id.replace(/(?:\.\d+|[a-z])$/, '');
