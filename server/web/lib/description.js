// What the service says that it takes. Menus follow from it, so the page lists no rule of its own.

/** A part of the OpenAPI description. @typedef {Record<string, any>} Part */

/** @type {Part | undefined} */
let api;

/** @param {import("./report.js").Call} call @returns {Promise<Part>} */
export const describe = async (call) => (api ??= await call({ path: "openapi.json" }, true));
