import { NotFoundError } from "../lib/errors";
import { userRepo } from "../repos/userRepo";
export class UserService {
  async renameUser(id: string, name: string) {
    const user = await userRepo.findById(id);
    if (!user) throw new NotFoundError(id);
    return userRepo.save({ ...user, name });
  }
}
