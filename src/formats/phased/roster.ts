import { directoryOf, nameOf } from '../../core/paths.js';
import type { FileNames } from '../../core/snapshot.js';
import { normalName } from './read/owners.js';

const AGENT_FOLDERS = ['.claude/agents', 'app/agents'];
const SKILL_FOLDERS = ['.claude/skills', '.agents/skills', 'app/skills'];

export interface Definition {
  readonly kind: 'agent' | 'skill';
  /** By its path. Its front matter may give another. */
  readonly name: string;
  readonly path: string;
}

/** The agents and skills that are defined in a plan's directory, or in one above it. */
export function definitionsFor(planPath: string, files: FileNames): Definition[] {
  const parts = planPath.split('/');
  const below = (folders: readonly string[]): string[] =>
    parts.flatMap((_, depth) =>
      folders.flatMap((folder) => files.filesBelow([...parts.slice(0, depth), folder].join('/'))),
    );
  const agents = below(AGENT_FOLDERS).filter((path) => /(?<!\/README)\.md$/i.test(path));
  const skills = below(SKILL_FOLDERS).filter((path) => /\/SKILL\.md$/i.test(path));
  return [
    ...agents.map((path): Definition => ({
      kind: 'agent',
      name: normalName(nameOf(path).slice(0, -3)),
      path,
    })),
    ...skills.map((path): Definition => ({
      kind: 'skill',
      name: normalName(nameOf(directoryOf(path))),
      path,
    })),
  ];
}
