// What the oldest browser that the book supports can do, according to MDN's data.
import data from "bcd" with { type: "json" };

const SAFARI = 16.0;

/** The page loses nothing that matters where these are ignored. */
const OPTIONAL = [
  "css.properties.text-wrap", // evens out the lines of a title
  "css.at-rules.page", // the margins of a sheet
  "css.properties.break-after", // keeps a heading on the sheet of its text
  "css.selectors.details-content", // Material's script also unfolds everything for printing
  "css.properties.content-visibility", // likewise
  "css.at-rules.media.scripting", // hides controls that do nothing without JavaScript
];

interface Support {
  version_added: string | false;
  version_removed?: string;
  prefix?: string;
  alternative_name?: string;
  flags?: unknown;
}
type Tree = { [name: string]: Tree } & { __compat?: { support: { safari: Support | Support[] } } };

/** A feature by its path in the data, such as `api.Element.checkVisibility`, and where it is used. */
export interface Use {
  feature: string;
  line: number;
}

function lookUp(feature: string): Tree | undefined {
  const root = data as unknown as Tree;
  return feature.split(".").reduce<Tree | undefined>((tree, name) => tree?.[name], root);
}

export function isKnown(feature: string): boolean {
  return Boolean(lookUp(feature)?.__compat);
}

export function isMissing(feature: string): boolean {
  const support = lookUp(feature)?.__compat?.support.safari;
  if (!support || OPTIONAL.some((name) => `${feature}.`.startsWith(`${name}.`))) return false;
  const version = (text: string) => parseFloat(text.replace("≤", ""));
  return ![support].flat().some((s) =>
    !s.prefix && !s.alternative_name && !s.flags &&
    version(s.version_added || "") <= SAFARI && !(version(s.version_removed ?? "") <= SAFARI)
  );
}
