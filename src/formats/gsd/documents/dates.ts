const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const SPELLINGS = [
  /(?<year>\d{4})[-‑–/.年](?<month>\d{1,2})[-‑–/.月](?<day>\d{1,2})(?!\d)/,
  new RegExp(String.raw`\b${MONTH} ${DAY},? (?<year>\d{4})`, 'i'),
  new RegExp(String.raw`\b${DAY}\.?[ -]${MONTH},?[ -](?<year>\d{4})`, 'i'),
];
const TIME = /^(?:T|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(?:([+-]\d\d):?(\d\d)?)?/i;

/**
 * The first date in a text, in UTC unless it gives an offset, so that every machine agrees.
 * `03/04/2026` is not read: it means different days in different countries.
 */
export function readDate(text: string): Date | undefined {
  const match = SPELLINGS.map((spelling) => spelling.exec(text)).find(Boolean);
  if (!match?.groups) return undefined;
  const { year, month = '', day } = match.groups;
  const monthIndex = /\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.toLowerCase());
  const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  if (date.getUTCMonth() !== monthIndex) return undefined;

  const [, hour = '0', minute = '0', second = '0', half, zone = '+0', zoneMinutes = '0'] =
    TIME.exec(text.slice(match.index + match[0].length)) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = Number(zone) * 60 + Number(zone.charAt(0) + zoneMinutes);
  date.setUTCHours(hours, Number(minute) - offset, Number(second));
  return date;
}

export const dayOf = (date: Date): string => date.toISOString().slice(0, 10);
