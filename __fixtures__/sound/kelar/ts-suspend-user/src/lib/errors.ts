export class NotFoundError extends Error { status = 404; }
