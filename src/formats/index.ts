import type { Format } from '../core/format.js';
import { gan } from './gan/index.js';
import { gsd } from './gsd/index.js';

export const FORMATS: readonly Format[] = [gsd, gan];
