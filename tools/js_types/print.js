/** Reads a JSON list of sets of schemas, and writes a JSON list of their declaration files. */

import process from "node:process";
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const HEADER = "// Generated from the Python shapes by `make types`. Do not edit.\n\n";
const OPTIONS = {
  alphabetize: true,
  defaultNonNullable: false,
  emptyObjectsUnknown: true,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
};
/** The library also declares a document's routes and webhooks, and these documents have none. */
const UNUSED = ["paths", "webhooks", "$defs", "operations"];

async function declarations(schemas) {
  const document = { openapi: "3.1.0", info: { title: "", version: "" }, components: { schemas } };
  const nodes = (await openapiTS(document, OPTIONS)).filter((node) => !UNUSED.includes(node.name.text));
  // Without comments, a reworded docstring changes nothing here.
  return HEADER + astToString(nodes, { formatOptions: { removeComments: true } });
}

const sets = await json(process.stdin);
process.stdout.write(JSON.stringify(await Promise.all(sets.map(declarations))));
