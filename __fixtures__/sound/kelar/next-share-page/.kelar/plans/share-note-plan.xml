<?xml version="1.0" encoding="UTF-8"?>
<kelar_plan>
  <meta>
    <feature>Share a note</feature>
    <goal>An author can share a note by link, and a visitor can read it without signing in.</goal>
    <wave_count>2</wave_count>
    <generated_by>kelar-planner</generated_by>
  </meta>

  <!-- Tokens come first: both pages need them. -->
  <wave number="1" title="Tokens" parallel="false">
    <task id="1.1">
      <title>Sign & check share tokens</title>
      <file>src/lib/share-token.ts</file>
      <action>
        Export `signToken(noteId: string): Promise<string>` and `readToken(token: string): Promise<string | null>`.
        - Import `createHmac` from `node:crypto`, and `base64url` from `jose/base64url`.
        - Return null when token.length < 20 || the signature differs.
        - The format is that of https://example.com/specs/token.json
      </action>
      <verify>npx tsc --noEmit && npm test -- share-token</verify>
      <done>`readToken(await signToken('a'))` gives 'a', and a changed token gives null.</done>
      <depends_on/>
    </task>
  </wave>

  <wave number="2" title="Pages" parallel="true">
    <task id="2.1">
      <title>Show a shared note at /s/[token]</title>
      <file>src/app/s/[token]/page.tsx</file>
      <action>
        Follow `src/app/(site)/notes/[id]/page.tsx`. Import `readToken` from `@/lib/share-token`,
        `findNote` from `../../../lib/notes.js` and `Card` from `src/ui/index.ts`. Render:
        <meta name="robots" content="noindex">
        <title>{note.heading}</title>
        <Card>{note.body}</Card>
        Call `notFound()` from `next/navigation` for a bad token.
      </action>
      <verify>npm run build && npm test -- shared-page</verify>
      <done>GET /s/bad returns 404; a signed token shows the note's body.</done>
      <depends_on>1.1</depends_on>
    </task>
    <task id="2.2">
      <title>Offer the link to the author</title>
      <file>
        src/ui/share-link.tsx
        src/app/(site)/notes/[id]/page.tsx
      </file>
      <action>
        Add `ShareLink`, which calls `signToken` from src/lib/share-token.ts and shows the address in a read-only input.
        Import it from `src/ui/share-link.tsx` into the note page, and render it as <Action>Share</Action>
      </action>
      <verify>npm test -- share-link</verify>
      <done>The note page holds an input whose value starts with /s/.</done>
      <depends_on>Task 1.1 (tokens)</depends_on>
    </task>
  </wave>

  <out_of_scope>
    - Links that expire
    - Editing through a link
  </out_of_scope>
  <risks>
    <risk level="MEDIUM">A leaked link can only be revoked by changing the secret.</risk>
  </risks>
</kelar_plan>
