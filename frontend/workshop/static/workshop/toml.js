/** Writing values as TOML. */

export const FORMAT = 1;

/** JSON's strings, numbers and switches are TOML's too, but for one character. @param {unknown} value @returns {string} */
export function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (value && typeof value === "object") {
    const given = Object.entries(value).filter(([, each]) => each != null);
    return `{ ${given.map(([key, each]) => `${key} = ${literal(each)}`).join(", ")} }`;
  }
  return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}

/** Values that are empty, zero or false are the defaults, and are left out. @param {Record<string, unknown>} table */
export function pairs(table) {
  const given = Object.entries(table).filter(([key, value]) =>
    Array.isArray(value) ? value.length : value || key === "name" || key === "text",
  );
  return given.map(([key, value]) => `${key} = ${literal(value)}\n`).join("");
}
