const APP = '^(shell|mfe-[^/]+)/';
const TESTS = '\\.test\\.tsx?$|/testing/';

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

// By pattern, so that a new remote is covered on its first day.
module.exports = {
  forbidden: [
    rule(
      'apps-stand-alone',
      'The shell and the remotes import shared, never each other or the server.',
      { path: APP },
      { pathNot: ['^$1/', '^shared/', 'node_modules/'], dependencyTypesNot: ['core'] },
    ),
    rule(
      'remotes-use-the-singletons',
      "A remote reaches the router and the session through shared's entry points, or it would carry its own copy.",
      { path: '^mfe-', pathNot: TESTS },
      {
        path: [
          'node_modules/(react-router|zustand/|ky/)',
          '^shared/shell',
          '^shared/(api|session|router)/(?!index)',
        ],
      },
    ),
    rule(
      'bundled-code-uses-the-singletons',
      'Code that is bundled into remotes imports a singleton by its package name, never by a path.',
      { path: '^shared/', pathNot: ['^shared/(api|session|router|shell)', TESTS] },
      {
        path: '^shared/(api|session|router)/',
        dependencyTypes: ['local'],
        dependencyTypesNot: ['aliased', 'undetermined'],
      },
    ),
    rule(
      'browsers-load-no-call-tables',
      'A browser takes only the types of the calls, so a new contract changes no app.',
      { path: [APP, '^shared/'], pathNot: ['/calls\\.ts$', TESTS] },
      { path: ['^shared/contracts/calls\\.ts$', '^shared/contracts/.*/calls\\.ts$'] },
    ),
    rule(
      'shared-imports-no-workspace',
      'Everything depends on shared, so it depends on none of them.',
      { path: '^shared/' },
      { path: '^(shell|mfe-[^/]+|api|platform|sandbox)/' },
    ),
    rule(
      'api-imports-only-contracts',
      'The API reaches the sandbox through settings, like the real services.',
      { path: '^api/', pathNot: TESTS },
      { path: '^(shell|mfe-[^/]+|platform|sandbox|shared)/', pathNot: '^shared/contracts/' },
    ),
    rule(
      'no-test-code-in-source',
      'Test support is not shipped.',
      { pathNot: TESTS },
      { path: TESTS, pathNot: 'node_modules/' },
    ),
    rule('no-cycles', 'Imports run one way.', {}, { circular: true }),
    rule('no-missing-modules', 'Every import resolves.', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
