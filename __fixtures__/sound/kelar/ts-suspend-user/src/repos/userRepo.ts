import type { User } from "../types/user";
const rows = new Map<string, User>();
export const userRepo = {
  findById: async (id: string) => rows.get(id) ?? null,
  save: async (user: User) => { rows.set(user.id, user); return user; },
};
