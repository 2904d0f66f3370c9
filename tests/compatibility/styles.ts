// The features that a stylesheet relies on.
// @ts-types="@types/css-tree"
import { type CssNode, type Declaration, findAll, parse, walk } from "css-tree";
import { isMissing, type Use } from "./support.ts";

const FUNCTION_GROUPS = ["", "color.", "gradient.", "image.", "easing-function.", "basic-shape."];

function ofValue(node: CssNode, property: string): string[] {
  switch (node.type) {
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Function":
      return FUNCTION_GROUPS.map((group) => `css.types.${group}${node.name}`);
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Operator":
      return property === "content" && node.value === "/"
        ? ["css.properties.content.alt_text"]
        : [];
  }
  return [];
}

function ofDeclaration({ property, value }: Declaration): string[] {
  const parts = findAll(value, (node) => node !== value);
  const features = [`css.properties.${property}`, ...parts.flatMap((p) => ofValue(p, property))];
  if (property === "text-decoration" && parts.length > 1) {
    features.push("css.properties.text-decoration.includes_color-and-style");
  }
  return features;
}

/** A browser skips a declaration that it cannot read, and keeps the one before. */
function hasFallback(declaration: Declaration, before?: CssNode): boolean {
  return before?.type === "Declaration" &&
    before.property.replace("-webkit-", "") === declaration.property &&
    !ofDeclaration(before).some(isMissing);
}

function ofNode(node: CssNode, before?: CssNode): string[] {
  switch (node.type) {
    case "Declaration":
      return hasFallback(node, before) ? [] : ofDeclaration(node);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Rule": {
      const nested = node.block.children.some((child) => child.type !== "Declaration");
      return nested ? ["css.selectors.nesting"] : [];
    }
  }
  return [];
}

export function usedByStyles(text: string): Use[] {
  const uses: Use[] = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), (node, item) => {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const feature of ofNode(node, item?.prev?.data)) {
      uses.push({ feature, line: node.loc!.start.line });
    }
  });
  return uses;
}
