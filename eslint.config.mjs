import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { rules as importRules } from './tools/lint/import-rules.mjs';

const MOUNT = 'extensions/curve-texture-2d/assets';

/** Syntax that Creator 3.8.0 rejects, or that its loose mode compiles to something else. */
const CREATOR_TRAPS = [
  {
    selector: 'ArrayExpression > SpreadElement, CallExpression > SpreadElement, NewExpression > SpreadElement',
    message: 'Loose mode spreads only plain arrays, not a Set, a Map or a typed array. Use Array.from or concat.',
  },
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="NewExpression"], ArrayPattern > RestElement',
    message: 'Loose mode destructures by index and slice, which a Set or a Map does not have.',
  },
  {
    selector: 'MemberExpression[object.type="Super"]:not(CallExpression > .callee)',
    message: 'Loose mode runs an inherited accessor with the wrong `this`.',
  },
  { selector: 'TSEnumDeclaration[const=true]', message: 'Creator does not support const enum.' },
  {
    selector:
      'TSSatisfiesExpression, [override=true], PrivateIdentifier, StaticBlock, ImportSpecifier[importKind="type"], ExportSpecifier[exportKind="type"]',
    message: 'Creator compiles TypeScript 4.1 syntax.',
  },
  { selector: 'Literal[bigint]', message: 'Some mini-game hosts have no BigInt.' },
];

const LIVE_CLASSES = {
  regex: '(^|/)assets(/index|/.*/engine/[A-Z].*)?$',
  caseSensitive: true,
  allowTypeImports: true,
  message: 'Import only types, and find the live classes by name, so that none is registered twice.',
};

export default tseslint.config(
  { ignores: ['**/dist', 'temp', 'build', 'library', 'local', 'native', 'profiles', `${MOUNT}/**/vendor`] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // `savedSettings` defines the members that a component's interface declares.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      'max-lines': ['error', 450],
      'prefer-const': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    rules: {
      // Chai asserts through getters, as in `expect(x).to.be.true`.
      '@typescript-eslint/no-unused-expressions': 'off',
      'no-restricted-properties': [
        'error',
        { object: 'it', property: 'only' },
        { object: 'describe', property: 'only' },
      ],
    },
  },
  { files: [`${MOUNT}/**`, 'assets/**'], rules: { 'no-restricted-syntax': ['error', ...CREATOR_TRAPS] } },

  {
    files: ['**/*.ts'],
    plugins: { imports: { rules: importRules } },
    rules: { 'imports/direction': 'error', 'imports/no-circle': 'error' },
  },
  {
    files: ['extensions/curve-texture-2d/source/**'],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [LIVE_CLASSES] }] },
  },
);
