import type { RequestHandler } from "express";
export const requireAdmin: RequestHandler = (_req, res, next) => res.locals.admin ? next() : void res.sendStatus(403);
