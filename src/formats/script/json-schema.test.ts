import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SCRIPTS } from "../../hosts/common/modes.ts";
import { jsonSchema } from "./json-schema.ts";

const FILE = new URL("../../../script.schema.json", import.meta.url);

test("script.schema.json is up to date: if not, run this test with WRITE_SCHEMA=1, then npm run format", () => {
  if (process.env.WRITE_SCHEMA) writeFileSync(FILE, JSON.stringify(jsonSchema(SCRIPTS.shape), null, 2));
  expect(JSON.parse(readFileSync(FILE, "utf8"))).toEqual(jsonSchema(SCRIPTS.shape));
});

test("every table says what it holds, and each shared one has a definition of its own", () => {
  const shared = new Set();
  const visit = ({ type, fields, each, about }) => {
    if (["table", "tables", "rules", "variants"].includes(type)) expect(fields ?? each, about).toBeDefined();
    if (fields && type !== "table") shared.add(fields);
    for (const field of each ? [each] : Object.values(fields ?? {})) visit(field);
  };
  visit(SCRIPTS.shape.whole);
  expect(Object.keys(jsonSchema(SCRIPTS.shape).definitions)).toHaveLength(shared.size);
});
