import { chunks } from '../core/collections.js';
import { isServerError } from './client.js';
import { IncompleteAnswer, type Remote } from './remote.js';

/** One field of the repository. */
export interface Question {
  /** `variable` turns text into the name of a variable, so that no path becomes part of a query. */
  field(variable: (value: string) => string): string;
  /** How much of one query it may take up, from 0 to 1. GitHub ends a query after 10 seconds. */
  readonly share: number;
}

interface Waiting extends Question {
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** Gathers the questions of one turn of the event loop, whoever asks, into as few queries as fit. */
export class Batch {
  #waiting: Waiting[] = [];

  constructor(private readonly remote: Remote) {}

  ask<Answer>(question: Question): Promise<Answer> {
    if (this.#waiting.length === 0) setImmediate(() => this.#flush());
    return new Promise((resolve, reject) => this.#waiting.push({ ...question, resolve, reject }));
  }

  #flush(): void {
    const queries: Waiting[][] = [];
    let room = 0;
    for (const question of this.#waiting.splice(0)) {
      if (question.share > room) {
        queries.push([]);
        room = 1;
      }
      queries.at(-1)?.push(question);
      room -= question.share;
    }
    for (const questions of queries) void this.#send(questions, questions.length > 1);
  }

  async #send(questions: readonly Waiting[], maySplit: boolean): Promise<void> {
    const variables: Record<string, string> = {};
    let count = 0;
    const variable = (value: string): string => {
      variables[`v${++count}`] = value;
      return `$v${count}`;
    };
    try {
      const fields = questions.map((question, index) => `q${index}: ${question.field(variable)}`);
      const { repository } = await this.remote.query<Record<string, unknown>>(
        fields.join('\n'),
        variables,
        !maySplit,
      );
      questions.forEach((question, index) => question.resolve(repository[`q${index}`]));
    } catch (error) {
      // A query that asks too much fails however often it is repeated, and each timeout costs further points.
      if (maySplit && (error instanceof IncompleteAnswer || isServerError(error))) {
        for (const part of chunks(questions, Math.ceil(questions.length / 4))) void this.#send(part, false);
      } else {
        for (const question of questions) question.reject(error);
      }
    }
  }
}
