import type { Format } from '../core/format.js';
import { gan } from './gan/index.js';
import { gsd } from './gsd/index.js';
import { kelar } from './kelar/index.js';
import { phased } from './phased/index.js';

export const FORMATS: readonly Format[] = [gsd, kelar, phased, gan];
