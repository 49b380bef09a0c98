import { CannotRun } from '../core/errors.js';
import type { Span } from '../core/source.js';

export class InvalidConfig extends CannotRun {
  constructor(
    readonly at: Span,
    readonly reason: string,
  ) {
    super(`${at.source.path}:${at.source.position(at.start).line}: ${reason}`);
  }
}
