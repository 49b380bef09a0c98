import { describeCycle } from '../../../core/graph.js';
import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const dependencyCycle: KelarRule = {
  id: 'kelar/dependency-cycle',
  group: 'Dependencies',
  severity: 'blocker',
  summary: 'Tasks wait for each other, or one waits for itself.',
  reason: 'No task on a cycle can start. The whole path is reported once.',
  examples: () => spoiled(['<depends_on></depends_on>', '<depends_on>2.1</depends_on>']),
  *check({ graph }) {
    for (const cycle of graph.cycles) {
      const [first, second = first] = cycle;
      yield {
        at: first.dependsOn.find(({ value }) => value === second.id)?.at ?? first.openTag,
        subject: describeCycle(cycle.map(({ name }) => name)).subject,
        message:
          first === second
            ? `${first.label} depends on itself.`
            : `${first.label} is on a dependency cycle: ${code(describeCycle(cycle.map(({ id }) => id)).path)}.`,
        hint: 'Remove the dependency that is not real, or move what the tasks share into an earlier one.',
      };
    }
  },
};
