import type { Problem } from './finding.js';
import type { Safety } from './fix.js';
import type { Level, Preset, Settings } from './settings.js';
import type { FileNames } from './snapshot.js';
import type { Source } from './source.js';
import type { HistoryAnswers, HistoryQuestions } from './tree.js';

/** What a rule needs beyond its model. The review fetches the needs of all rules in one batch. */
export interface Needs extends HistoryQuestions {
  readonly files?: readonly string[];
  /** The names at the tip of the base branch, which may have moved past the merge base. */
  readonly baseTip?: boolean;
}

export interface Facts extends HistoryAnswers {
  /** The needed files that exist. */
  readonly sources: ReadonlyMap<string, Source>;
  readonly baseTip?: FileNames | undefined;
}

/** The difference between the merge base and the head. */
export interface Change<Model> {
  /** The models of the same format at the merge base. */
  readonly baseModels: readonly Model[];
  readonly baseFiles: FileNames;
  /** Every path that was added, removed or changed. */
  readonly paths: ReadonlySet<string>;
  /** The path that a head file had at the merge base, following renames. Undefined for a new file. */
  formerPath(path: string): string | undefined;
}

/** What is known before any need is fetched. */
export interface Situation<Model> {
  readonly files: FileNames;
  readonly settings: Settings;
  readonly strict: boolean;
  readonly now: Date;
  /** Set on the head side of a review that has a base. */
  readonly change?: Change<Model> | undefined;
  /** Set on the other side, whose findings serve only for comparison. */
  readonly isBase: boolean;
  /** Whether fixes will be applied. A need that only serves a fix is declared only then. */
  readonly repairing: boolean;
}

export interface RuleContext<Model, Option extends string = never> extends Situation<Model> {
  readonly options: Readonly<Record<Option, number>>;
  readonly facts: Facts;
}

/** A small repository. Examples run as tests, and the rule's page shows how the two differ. */
export interface Example {
  readonly files: Readonly<Record<string, string>>;
  /** The files at the merge base, for a rule that judges a change. */
  readonly base?: Readonly<Record<string, string>>;
  readonly history?: HistoryAnswers;
}

/** The date at which examples are judged. */
export const EXAMPLE_NOW = '2026-06-15T12:00:00Z';

export interface RuleInfo<Option extends string = string> {
  readonly id: string;
  /** One sentence: what it finds. */
  readonly summary: string;
  /** Why that matters, and which cases are lesser or graver. */
  readonly reason: string;
  readonly severity: Level | Readonly<Record<Preset, Level>>;
  /** The heading under which a format's own report lists it. */
  readonly group?: string;
  /** For a rule that stands in for a judgement: what it cannot see. */
  readonly blindSpot?: string;
  /** What its fixes do. The safety is that of the safest. */
  readonly repair?: { readonly safety: Safety; readonly summary: string };
  readonly options?: Readonly<Record<Option, { readonly default: number; readonly about: string }>>;
  /** It judges a change, so it is silent without a base. */
  readonly judgesChange?: boolean;
  examples(): { readonly bad: Example; readonly good: Example };
}

/** Yielded instead of problems by a check that lacks what it needs. The reason completes "not checked:". */
export interface Skip {
  readonly skipped: string;
}

/** A rule is pure: no I/O, clock or printing. */
export interface Rule<Model = unknown, Option extends string = never> extends RuleInfo<Option> {
  needs?(model: Model, situation: Situation<Model>): Needs;
  check(model: Model, context: RuleContext<Model, Option>): Iterable<Problem | Skip>;
}

export const presetLevel = (rule: RuleInfo, preset: Preset): Level =>
  typeof rule.severity === 'string' ? rule.severity : rule.severity[preset];
