<?xml version="1.0" encoding="UTF-8"?>
<kelar_plan>
  <meta>
    <feature>suspend-user</feature>
    <goal>An admin can mark a member as suspended through the REST API and gets the updated record back.</goal>
    <wave_count>3</wave_count>
    <created>2026-05-11T08:20:00Z</created>
  </meta>

  <wave number="1" title="Types and errors" parallel="true">
    <task id="1.1">
      <title>Record the suspension time on User</title>
      <file>src/types/user.ts</file>
      <action>
        Add the optional field `suspendedAt?: string` to the `User` interface in `src/types/user.ts`,
        declared like `name`. It holds an ISO 8601 timestamp and is absent for active members.
      </action>
      <verify>npm run typecheck && grep -q suspendedAt src/types/user.ts</verify>
      <done>`User` declares `suspendedAt` and `npm run typecheck` exits 0.</done>
      <depends_on></depends_on>
    </task>
    <task id="1.2">
      <title>Add ConflictError</title>
      <file>src/lib/errors.ts</file>
      <action>
        Export a class `ConflictError` from `src/lib/errors.ts`. Follow the pattern of `NotFoundError`
        in the same file, with `status` set to 409.
      </action>
      <verify>npm run typecheck</verify>
      <done>`new ConflictError("x").status` equals 409.</done>
      <depends_on></depends_on>
    </task>
  </wave>

  <wave number="2" title="Service" parallel="false">
    <task id="2.1">
      <title>Add UserService.suspendUser</title>
      <file>src/services/UserService.ts, src/services/UserService.test.ts</file>
      <action>
        Add `suspendUser(id: string): Promise<User>` to `UserService` in `src/services/UserService.ts`.
        Mirror `renameUser`: load with `userRepo.findById` and throw `NotFoundError` on null.
        Throw `ConflictError` when `user && user.suspendedAt` is truthy.
        Otherwise set `suspendedAt` to the current time and return the result of `userRepo.save`.
        Cover the three outcomes in a new `src/services/UserService.test.ts`.
      </action>
      <verify>npm run typecheck && npm test -- UserService</verify>
      <done>Three tests pass: the timestamp is stored, an unknown id throws NotFoundError, a repeat throws ConflictError.</done>
      <depends_on>1.1, 1.2</depends_on>
    </task>
  </wave>

  <wave number="3" title="HTTP" parallel="false">
    <task id="3.1">
      <title>Expose the suspend endpoint</title>
      <file>src/routes/users.ts, src/routes/users.test.ts</file>
      <action>
        Register `POST /users/:id/suspend` on `usersRouter` in `src/routes/users.ts`, behind the existing
        `requireAdmin` from `src/middleware/auth.ts`. Copy the shape of the PATCH handler: call
        `UserService.suspendUser`, answer 200 with the user as JSON and hand rejections to `next`.
        Create `src/routes/users.test.ts` with one supertest case per status code.
      </action>
      <verify>npm test -- routes/users && npm run typecheck</verify>
      <done>The route returns 200 for an active member, 403 for a non-admin, 404 for an unknown id and 409 on a repeat.</done>
      <depends_on>2.1</depends_on>
    </task>
  </wave>

  <out_of_scope>
    - Lifting a suspension
    - Ending sessions that are already open
    - Notification e-mails
  </out_of_scope>

  <risks>
    <risk level="MEDIUM">Tasks 1.1 and 1.2 edit the shared files src/types/user.ts and src/lib/errors.ts. Both edits only add, so no API breaks.</risk>
    <risk level="HIGH">Task 3.1 without requireAdmin would let anybody suspend anybody; the 403 test guards this.</risk>
  </risks>
</kelar_plan>
