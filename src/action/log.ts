import * as core from '@actions/core';
import type { Finding } from '../core/finding.js';
import { count } from '../core/phrases.js';
import { annotationOf } from '../github/check-run.js';
import { printable } from '../report/escape.js';

const COMMANDS = { failure: core.error, warning: core.warning, notice: core.notice };
/** The runner drops a step's further annotations of each level. */
const MOST_PER_LEVEL = 10;

/** The only way to the job's log. The runner obeys commands in it, so every line is made plain first. */
export class Log {
  /** One error is kept for the job's failure. */
  readonly #room = { failure: MOST_PER_LEVEL - 1, warning: MOST_PER_LEVEL, notice: MOST_PER_LEVEL };

  info(line: string): void {
    core.info(printable(line));
  }

  warn(message: string): void {
    this.#room.warning--;
    core.warning(printable(message));
  }

  /** Makes the job fail. */
  fail(message: string, at?: { file: string; line: number }): void {
    core.error(printable(message), at && { file: printable(at.file), startLine: at.line });
    process.exitCode = core.ExitCode.Failure;
  }

  /** Marks the findings on their lines without a token, as far as the runner allows. */
  annotate(findings: readonly Finding[]): void {
    let leftOut = 0;
    for (const annotation of findings.map(annotationOf)) {
      if (this.#room[annotation.annotation_level]-- <= 0) {
        leftOut++;
        continue;
      }
      COMMANDS[annotation.annotation_level](annotation.message, {
        title: annotation.title,
        file: printable(annotation.path),
        startLine: annotation.start_line,
        endLine: annotation.end_line,
        startColumn: annotation.start_column,
        endColumn: annotation.end_column,
      });
    }
    if (leftOut === 0) return;
    this.info(
      `${count(leftOut, 'finding has', 'findings have')} no annotation, since a step may make only ${MOST_PER_LEVEL} of each level. All are listed above.`,
    );
  }
}
