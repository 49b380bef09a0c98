import { Router } from "express";
import { requireAdmin } from "../middleware/auth";
import { UserService } from "../services/UserService";
export const usersRouter = Router();
usersRouter.patch("/users/:id", requireAdmin, (req, res, next) =>
  new UserService().renameUser(req.params.id, req.body.name).then((u) => res.json(u), next));
