import type { Source } from '../../core/source.js';
import type { ReadingFault } from '../../text/markdown-faults.js';
import type { PlanDocument } from './plan/document.js';
import type { Rubric } from './rubric/bind.js';
import type { RubricSection } from './rubric/section.js';

export interface Plan extends PlanDocument {
  readonly source: Source;
  /** The feature in its title, or else its file's name. */
  readonly name: string;
  readonly rubricSection: RubricSection | undefined;
  readonly rubrics: readonly Rubric[];
}

/** A file that holds a GAN plan. One that is over a limit, or could not be read, has no `plan`. */
export interface PlanFile {
  readonly source: Source;
  readonly overLimit?: string | undefined;
  readonly fault?: ReadingFault | undefined;
  readonly plan?: Plan;
}
