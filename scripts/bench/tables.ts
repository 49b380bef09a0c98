import type { Figures } from './measure.js';

export function printTable(
  title: string,
  header: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  if (rows.length === 0) return;
  const lines = [header, header.map((_, column) => (column === 0 ? '---' : '---:')), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export const time = (milliseconds: number): string =>
  `${Math.round(milliseconds).toLocaleString('en-US')} ms`;

export const memory = ({ megabytes }: Figures): string => `${Math.round(megabytes)} MB`;

export const timeAndMemory = (figures: Figures): string =>
  `${time(figures.milliseconds)}, ${memory(figures)}`;

export const ratio = (larger: Figures, smaller: Figures): number =>
  larger.milliseconds / smaller.milliseconds;

export const times = (factor: number): string => `${factor.toFixed(1)}×`;
