import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';

export const PLAN_RULES: readonly Rule<Workspace>[] = [];
