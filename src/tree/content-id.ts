/** The id that git gives a blob, so that files outside git compare with those in it. */
export function contentId(content: Buffer | string): string {
  // Loaded on first use: most runs hash nothing, and the module costs start-up time.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(content)}\0`)
    .update(content)
    .digest('hex');
}
