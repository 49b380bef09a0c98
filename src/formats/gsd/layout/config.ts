import { parseOnce } from '../../../core/source.js';

/** The parts of `config.json` that change how a tree is read. */
export interface GsdConfig {
  /** Why the file is not JSON, if it is not. */
  readonly error?: string;
  readonly commitDocs?: boolean | undefined;
  readonly customPhaseNames?: boolean | undefined;
  readonly milestonePrefixed?: boolean | undefined;
}

interface RawConfig {
  commit_docs?: unknown;
  planning?: { commit_docs?: unknown } | null;
  phase_naming?: unknown;
  phase_id_convention?: unknown;
}

export const readConfig = parseOnce((source): GsdConfig => {
  try {
    const raw = (JSON.parse(source.text.slice(source.firstOffset)) ?? {}) as RawConfig;
    const commitDocs = raw.commit_docs ?? raw.planning?.commit_docs;
    return {
      ...(typeof commitDocs === 'boolean' && { commitDocs }),
      ...(raw.phase_naming !== undefined && { customPhaseNames: raw.phase_naming === 'custom' }),
      ...(raw.phase_id_convention !== undefined && {
        milestonePrefixed: raw.phase_id_convention === 'milestone-prefixed',
      }),
    };
  } catch (error) {
    return { error: (error as SyntaxError).message };
  }
});
