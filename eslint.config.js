import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const FORMATS = ['gsd', 'kelar', 'phased', 'gan'];
const ENGINE = ['core', 'text', 'tree', 'formats', 'config', 'review'];

/** Each folder of src/, and the folders that it may import. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  core: [],
  text: ['core'],
  tree: ['core'],
  formats: ['core', 'text'],
  config: ['core', 'text'],
  review: ENGINE,
  report: ['core'],
  repair: ['core', 'review', 'tree'],
  github: [...ENGINE, 'report', 'repair'],
  action: [...ENGINE, 'report', 'repair', 'github'],
  cli: [...ENGINE, 'report', 'repair'],
};

function forbidImports(folder, forbidden) {
  const patterns = forbidden.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `src/${folder} may not import ${other}.`,
    allowTypeImports: folder === 'report' && other === 'review',
  }));
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

const outOfReach = (folder) =>
  Object.keys(MAY_IMPORT).filter((other) => other !== folder && !MAY_IMPORT[folder].includes(other));

export default defineConfig(
  { ignores: ['dist', 'demo-output', '__fixtures__'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  Object.keys(MAY_IMPORT).map((folder) => forbidImports(folder, outOfReach(folder))),
  FORMATS.map((format) =>
    forbidImports(`formats/${format}`, [
      ...outOfReach('formats'),
      ...FORMATS.filter((other) => other !== format),
    ]),
  ),
);
