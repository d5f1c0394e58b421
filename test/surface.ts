// What other programs can reach, as the lines that fixtures/surface.txt pins.
import ts from 'typescript';

/** `import decant-lab/liquid World.add`, for each export and each public member. `source` imports each library as a namespace. */
export function exportLines(program, source) {
  const checker = program.getTypeChecker();
  const isPublic = ({ valueDeclaration: declaration, name }) =>
    /^\w+$/.test(name) &&
    !program.isSourceFileDefaultLibrary(declaration?.getSourceFile() ?? source) &&
    !(
      declaration &&
      ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier
    );
  return source.statements.flatMap(({ moduleSpecifier }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(moduleSpecifier)).flatMap((alias) => {
      const type = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(alias));
      const members = type.isClassOrInterface() ? type.getProperties().filter(isPublic) : [];
      const line = `import ${moduleSpecifier.text} ${alias.name}`;
      return [line, ...members.map(({ name }) => `${line}.${name}`)];
    }),
  );
}

/** `decant haptics serve`, and `decant haptics serve --port VALUE`, from Commander's own objects. */
export function commandLines(command, parents = '') {
  const line = parents + command.name();
  const flags = command.options.flatMap(({ long, required, argChoices = [] }) => [
    `${line} ${long}${required ? ' VALUE' : ''}`,
    ...argChoices.map((choice) => `${line} ${long} ${choice}`),
  ]);
  return [line, ...flags, ...command.commands.flatMap((child) => commandLines(child, `${line} `))];
}

/** `json mix .colour.hex`, for each key in a value. */
export function keyLines(value, path) {
  if (Array.isArray(value)) return value.flatMap((each) => keyLines(each, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [
    `${path}.${key}`,
    ...keyLines(each, `${path}.${key}`),
  ]);
}
