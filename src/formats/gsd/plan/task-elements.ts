/** The elements that every implementation task needs. */
export const REQUIRED_ELEMENTS = ['name', 'files', 'action', 'verify', 'done'] as const;
export type RequiredElement = (typeof REQUIRED_ELEMENTS)[number];

/** Tags that planners write in place of a required element. These mean just the same, so a fix may rename them. */
export const OTHER_NAMES: Readonly<Record<RequiredElement, readonly string[]>> = {
  name: ['title', 'n', 'task_name'],
  files: ['file', 'files_modified', 'files_to_modify', 'files_to_create'],
  action: ['actions'],
  verify: ['verification', 'validate', 'validation'],
  done: ['done_when', 'done-when', 'done_criteria', 'done-criteria', 'definition_of_done'],
};

/** Tags with a meaning of their own, which carry a required element's content where that is absent. */
export const STAND_INS: Readonly<Record<RequiredElement, readonly string[]>> = {
  name: [],
  files: [],
  action: ['implementation', 'steps', 'instructions', 'description', 'details', 'what', 'green'],
  verify: ['automated', 'test', 'tests', 'how-to-verify', 'human-check', 'verify_command', 'test_command'],
  done: ['success_criteria', 'success-criteria', 'success', 'outcome', 'expected'],
};

/** These stand in for `verify` or for `done`, but not for both. */
export const ACCEPTANCE_TAGS = ['acceptance_criteria', 'acceptance-criteria', 'acceptance'];

export const CHECKPOINT_ELEMENTS = {
  what: ['what-built', 'decision', 'action'],
  how: ['how-to-verify', 'options', 'steps', 'instructions', 'verification'],
  resume: ['resume-signal'],
} as const;

/** Every tag that the scanner knows inside a task. */
export const TASK_ELEMENTS: readonly string[] = [
  ...REQUIRED_ELEMENTS,
  ...[OTHER_NAMES, STAND_INS, CHECKPOINT_ELEMENTS].flatMap((table) => Object.values(table).flat()),
  ...ACCEPTANCE_TAGS,
  ...['what_built', 'how_to_verify', 'resume_signal', 'behavior', 'read_first', 'context', 'question'],
];
