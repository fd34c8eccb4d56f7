import { join } from 'node:path';
import ts from 'typescript';

const ENTRY_POINTS = ['api', 'contracts', 'forms', 'router', 'session', 'ui'];
/** The calls' own types are held to the OpenAPI document instead. */
const CALL_TABLE = 'calls';

/** Each export of `shared`, and each type that one mentions, as a line of declaration text. */
export function publicTypesOf(root: string): string[] {
  const entries = ENTRY_POINTS.map((name) => join(root, 'shared', name, 'index.ts'));
  const program = ts.createProgram(entries, {
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    removeComments: true,
    skipLibCheck: true,
    types: [],
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2023,
  });
  const declarations = declarationsByName(program);
  const checker = program.getTypeChecker();

  const exports = entries.flatMap((entry, index) => {
    const source = program.getSourceFile(entry);
    const module = source && checker.getSymbolAtLocation(source);
    return (module ? checker.getExportsOfModule(module) : []).map(({ name }) => ({
      name,
      from: ENTRY_POINTS[index],
    }));
  });

  const reached = new Set(exports.map(({ name }) => name));
  for (const name of reached) {
    for (const text of declarations.get(name) ?? []) {
      for (const mentioned of text.match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? []) {
        if (mentioned !== CALL_TABLE) reached.add(mentioned);
      }
    }
  }

  return [
    ...exports.map(({ name, from = '' }) => `${from} exports ${name}`).sort(),
    ...[...reached].sort().flatMap((name) => declarations.get(name) ?? []),
  ];
}

function declarationsByName(program: ts.Program): Map<string, string[]> {
  const declarations = new Map<string, string[]>();
  const record = (path: string, text: string) => {
    for (const statement of ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)
      .statements) {
      const named = ts.isVariableStatement(statement)
        ? statement.declarationList.declarations[0]
        : statement;
      const name = named && ts.getNameOfDeclaration(named as ts.Declaration)?.getText();
      const line = statement
        .getText()
        .replace(/^(export )?(declare )?/, '')
        .replace(/\s+/g, ' ');
      if (name) declarations.set(name, [...(declarations.get(name) ?? []), line]);
    }
  };

  program.emit(undefined, record);
  return declarations;
}
