import picomatch from 'picomatch';

/** A glob that names a directory covers everything in it, and one that starts with `!` is an exception. */
export function matcher(given: string | string[] | undefined): ((path: string) => boolean) | undefined {
  const globs = [given ?? []].flat();
  if (globs.length === 0) return undefined;
  const exceptions = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isMatch = picomatch(globs.filter((glob) => !glob.startsWith('!')).flatMap(withContents), {
    dot: true,
    ignore: exceptions.flatMap(withContents),
  });
  return (path) => isMatch(path);
}

function withContents(written: string): string[] {
  const glob = written.replaceAll('\\', '/').replace(/^\.?(?:\/|$)|\/$/g, '');
  return glob ? [glob, `${glob}/**`] : ['**'];
}
