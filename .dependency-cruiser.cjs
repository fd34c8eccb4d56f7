const APP = '^(shell|mfe-[^/]+)/';
const TESTS = '\\.test\\.tsx?$|/testing/';

/** The kernel, a domain or a part of delivery. */
const MODULE = '^api/src/(kernel|(?:domains|delivery)/[^/]+)/';
const ENTRY = `${MODULE}(index|tables)\\.ts$`;

/** The server's layers, lowest first. A domain that is not named here stands above those that are. */
const LAYERS = [
  'kernel',
  ...[
    'catalogue',
    'identity',
    'notifications',
    'billing',
    'clubs',
    'talent',
    '(bookings|posts)',
    '(requests|invoices)',
    'payouts',
    '(moderation|reports)',
    '[^/]+',
  ].map((name) => `domains/${name}`),
  'delivery',
  'operations',
].map((folder) => `^api/src/${folder}/`);

const AT_RUN_TIME = { dependencyTypesNot: ['type-only'] };

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const layerRules = LAYERS.map((layer, height) =>
  rule(
    'server-imports-run-downward',
    'To reach a layer above, emit an event or ask a question.',
    { path: layer, pathNot: LAYERS.slice(0, height) },
    { path: '^api/src/', pathNot: LAYERS.slice(0, height + 1) },
  ),
);

// By pattern, so that a new remote or domain is covered on its first day.
module.exports = {
  forbidden: [
    ...layerRules,
    rule(
      'modules-use-public-entries',
      "Only a module's own code imports any of its files but index.ts and tables.ts.",
      { path: MODULE },
      { path: MODULE, pathNot: ['^api/src/$1/', ENTRY] },
    ),
    rule(
      'others-use-public-entries',
      'Operations, the command, the sandbox, benchmarks and drills are outside every module.',
      { pathNot: [MODULE, TESTS] },
      { path: MODULE, pathNot: [ENTRY, TESTS] },
    ),
    {
      ...rule(
        'no-cycles-between-modules',
        'Two modules of one layer may not import each other.',
        { path: '^api/src/(domains|delivery)/[^/]+$' },
        { circular: true },
      ),
      scope: 'folder',
    },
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
          '^shared/(api|session|router|slots)/(?!index)',
        ],
      },
    ),
    rule(
      'bundled-code-uses-the-singletons',
      'Code that is bundled into remotes imports a singleton by its package name, never by a path.',
      { path: '^shared/', pathNot: ['^shared/(api|session|router|slots|shell)', TESTS] },
      {
        path: '^shared/(api|session|router|slots)/',
        dependencyTypes: ['local'],
        dependencyTypesNot: ['aliased', 'undetermined', 'type-only'],
      },
    ),
    rule(
      'browsers-load-no-call-tables',
      'A browser takes only the types of the calls, so a new contract changes no app.',
      { path: [APP, '^shared/'], pathNot: ['calls\\.ts$', TESTS] },
      { path: '^shared/contracts/.*calls\\.ts$', ...AT_RUN_TIME },
    ),
    rule(
      'shared-imports-no-workspace',
      'Everything depends on shared, so it depends on none of them.',
      { path: '^shared/' },
      { path: '^(shell|mfe-[^/]+|api|cli|platform|sandbox)/' },
    ),
    rule(
      'cli-imports-only-shared',
      "Teams install it, so it brings no server and no app's source.",
      { path: '^cli/', pathNot: TESTS },
      { path: '^(shell|mfe-[^/]+|api|platform|sandbox)/' },
    ),
    rule(
      'api-imports-only-contracts',
      'The API reaches the sandbox through settings, like the real services.',
      { path: '^api/', pathNot: TESTS },
      { path: '^(shell|mfe-[^/]+|cli|platform|sandbox|shared)/', pathNot: '^shared/contracts/' },
    ),
    rule(
      'no-test-code-in-source',
      'Test support is not shipped. Nor are benchmarks and drills.',
      { pathNot: [TESTS, '^(bench|drill)/'] },
      { path: TESTS, pathNot: 'node_modules/' },
    ),
    rule('no-cycles', 'Imports run one way.', {}, { circular: true, viaOnly: AT_RUN_TIME }),
    rule('no-missing-modules', 'Every import resolves.', {}, { couldNotResolve: true }),
  ],
  options: {
    // The server's tests run the whole site, so they stand outside its layers.
    doNotFollow: { path: ['node_modules', `^api/.*(${TESTS})`] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
