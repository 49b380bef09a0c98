export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  moduleNameMapper: { '^(\\.\\.?/.*)\\.js$': ['$1.ts', '$1.js'] },
  maxWorkers: '100%',
  testTimeout: 60_000,
};
