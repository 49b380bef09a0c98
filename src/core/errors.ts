/** planvet could not do what was asked. The message is written for the user and needs no stack trace. */
export class CannotRun extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
