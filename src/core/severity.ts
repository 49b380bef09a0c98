/** Most severe first. */
export const SEVERITIES = ['blocker', 'major', 'minor', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Sorts the most severe first. */
export const compareSeverity = (a: Severity, b: Severity): number =>
  SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);

export const isAtLeast = (severity: Severity, floor: Severity): boolean =>
  compareSeverity(severity, floor) <= 0;

export const capped = (severity: Severity, ceiling: Severity | undefined): Severity =>
  ceiling && isAtLeast(severity, ceiling) ? ceiling : severity;

export const worstOf = (items: readonly { readonly severity: Severity }[]): Severity | undefined =>
  SEVERITIES.find((severity) => items.some((item) => item.severity === severity));
