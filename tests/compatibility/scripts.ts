// The features that scripts rely on. Types tell `element.checkVisibility` from a method of ours.
import ts from "typescript";
import { isKnown, type Use } from "./support.ts";

const GROUPS = ["api", "javascript.builtins"];

/** The names of a type and of all that it extends, as MDN writes them. */
function lineage(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/g, "");
  const bases = ((type as ts.TypeReference).target ?? type).getBaseTypes() ?? [];
  return [name?.replace("IteratorObject", "Iterator"), ...bases.flatMap(lineage)];
}

function ofName(node: ts.Identifier, program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const declared = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return [];
  const { parent, text } = node;
  let names = [text, `Window.${text}`];
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    const owners = lineage(checker.getApparentType(checker.getTypeAtLocation(parent.expression)));
    names = [`${parent.expression.getText()}.${text}_static`, ...owners.map((o) => `${o}.${text}`)];
  }
  const candidates = names.flatMap((name) => GROUPS.map((group) => `${group}.${name}`));
  return candidates.filter(isKnown).slice(0, 1);
}

function ofNode(node: ts.Node, program: ts.Program): string[] {
  if (ts.isTypeNode(node)) return [];
  if (ts.isIdentifier(node)) return ts.isTypeNode(node.parent) ? [] : ofName(node, program);
  if (ts.isClassStaticBlockDeclaration(node)) {
    return ["javascript.classes.static.initialization_blocks"];
  }
  if (ts.isCallExpression(node) && node.expression.getText().endsWith("addEventListener")) {
    const event = node.arguments[0].getText().slice(1, -1);
    const owners = ["Element", "HTMLElement", "Document", "Window"];
    return owners.map((owner) => `api.${owner}.${event}_event`).filter(isKnown).slice(0, 1);
  }
  // Any string may become a regular expression.
  if (!ts.isLiteralExpression(node) && !ts.isTemplateLiteralToken(node)) return [];
  if (/\(\?<[=!]/.test(node.text)) return ["javascript.regular_expressions.lookbehind_assertion"];
  const setNotation = ts.isRegularExpressionLiteral(node) && /v[a-z]*$/.test(node.text);
  return setNotation ? ["javascript.builtins.RegExp.unicodeSets"] : [];
}

export function usedByScripts(paths: string[]): Use[][] {
  const program = ts.createProgram(paths, {
    allowJs: true,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    target: ts.ScriptTarget.ESNext,
    types: [],
  });
  program.getTypeChecker(); // which gives each node its parent
  return paths.map((path) => {
    const file = program.getSourceFile(path)!;
    const uses: Use[] = [];
    const visit = (node: ts.Node) => {
      for (const feature of ofNode(node, program)) {
        uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      }
      node.forEachChild(visit);
    };
    visit(file);
    return uses;
  });
}
