import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const COMPONENT_NAME = /^[A-Z].*[a-z]/;

function statementsOf(file) {
  return ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest).statements;
}

function exportedComponents(barrel) {
  return statementsOf(barrel)
    .filter((node) => ts.isExportDeclaration(node) && !node.isTypeOnly && node.moduleSpecifier?.text.startsWith('.'))
    .flatMap(({ moduleSpecifier, exportClause }) => {
      const file = path.resolve(path.dirname(barrel), moduleSpecifier.text);
      if (!exportClause) return exportedComponents(file);
      return exportClause.elements
        .filter((element) => !element.isTypeOnly && COMPONENT_NAME.test(element.name.text))
        .map((element) => ({ name: (element.propertyName ?? element.name).text, folder: path.dirname(file) }));
    });
}

function namesImportedByStories(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.stories.tsx'))
    .flatMap((name) => statementsOf(path.join(folder, name)).filter(ts.isImportDeclaration))
    .flatMap((node) => node.importClause?.namedBindings?.elements ?? [])
    .filter((element) => !element.isTypeOnly)
    .map((element) => (element.propertyName ?? element.name).text);
}

/** The components that `barrel` exports and that no stories file in their own folder imports. */
export function componentsWithoutStories(barrel) {
  return exportedComponents(barrel)
    .filter(({ name, folder }) => !namesImportedByStories(folder).includes(name))
    .map(({ name }) => name);
}
