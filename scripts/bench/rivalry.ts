import { gsdCall, gsdReview, planvet } from './jobs.js';
import { measure, type Figures } from './measure.js';

export const REVIEW_OF_HEAD = ['check', '--base', 'HEAD^', '--head', 'HEAD'];

export type Rivalry = Record<'review' | 'gsdReview' | 'health' | 'gsdHealth', Figures>;

/** Times planvet and GSD's tools in turns, on the commit that is checked out. */
export const measureRivalry = (
  tools: string,
  directory: string,
  plans: readonly string[],
  runs: number,
): Promise<Rivalry> =>
  measure(
    {
      review: planvet(directory, REVIEW_OF_HEAD),
      gsdReview: gsdReview(tools, directory, plans),
      health: planvet(directory, ['health']),
      gsdHealth: gsdCall(tools, directory, 'validate', 'health'),
    },
    runs,
  );
