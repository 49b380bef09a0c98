const EXAMPLES: Readonly<Record<string, string>> = {
  planvet: `
  planvet check                    Check every plan of the project
  planvet check --base main        Show the review that a pull request would get
  planvet health                   Check that .planning/ is consistent
  planvet repair --dry-run         Show what can be mended, as a diff
  planvet explain plan/wave-order  Describe one rule
  planvet init                     Set up the review of pull requests`,
  check: `
  planvet check                           Check every plan of the project
  planvet check .planning/phases/03-auth  Report on one phase
  planvet check --base main               Show the review that a pull request would get
  planvet check --base main --head topic  The same, for a branch that is not checked out
  planvet check --format json             Print the findings for a program`,
  health: `
  planvet health           Check that .planning/ is consistent
  planvet health --repair  Mend what is safe to mend, and report what remains`,
  repair: `
  planvet repair --dry-run  Show the fixes as a diff
  planvet repair            Apply the safe ones
  planvet repair --unsafe   Also choose for the author, such as which of two plans waits`,
  explain: `
  planvet explain                  List every rule
  planvet explain kelar            List one family
  planvet explain plan/wave-order  Describe one rule`,
  init: `
  planvet init --uses my-org/planvet@main  Use the Action from your copy of planvet`,
};

/** What follows the usage of the program or of one command. */
export const helpFor = (command: string): string =>
  `\nExamples:${EXAMPLES[command] ?? ''}\n\nExit status: 0 fine, 1 a major finding, 2 a blocker, 3 could not run.`;
