// Calls to the service, and the curl commands that repeat them.

/**
 * @typedef {object} Request
 * @property {string} path without its first slash, so that the page works under any prefix
 * @property {Record<string, unknown>} [query]
 * @property {Record<string, unknown> | string} [body] makes it a POST
 * @property {string} [saveAs] the file that curl should write
 */

/** A refusal by the service, or a failure to reach it. */
export class Problem extends Error {
  /** @param {{code: string, detail: string} & Record<string, any>} document */
  constructor(document) {
    super(document.detail);
    this.document = document;
  }
}

/** @param {Request} request */
function urlOf({ path, query = {} }) {
  const url = new URL(path, location.href);
  url.hash = url.search = "";
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, String(value));
  return url.href;
}

/** @param {Request} request */
const bodyOf = ({ body }) => (typeof body === "object" ? JSON.stringify(body) : body);

/** @param {string} word */
const quoted = (word) => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** @param {Request} request */
export function curl(request) {
  const body = bodyOf(request);
  const words = ["curl", urlOf(request)];
  if (body !== undefined) words.push(body.startsWith("@") ? "--data-raw" : "-d", body);
  if (request.saveAs) words.push("-o", request.saveAs);
  return words.map(quoted).join(" ");
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>} JSON, a Blob for a PDF, or else text
 */
export async function send(request, signal) {
  /** @param {string} code @param {string} detail @returns {() => never} */
  const fail = (code, detail) => () => {
    signal.throwIfAborted();
    throw new Problem({ code, detail });
  };
  const body = bodyOf(request);
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(urlOf(request), { method, body, signal }).catch(
    fail("unreachable", "Is it running?"),
  );
  const type = response.headers.get("content-type") ?? "";
  const kind = /[/+]json\b/.test(type) ? "json" : type === "application/pdf" ? "blob" : "text";
  const reply = await response[kind]().catch(fail("cut_short", "Try again."));
  signal.throwIfAborted();
  if (response.ok) return reply;
  const detail = `The answer was HTTP ${response.status}. Try again.`;
  throw new Problem(reply?.code && reply.detail ? reply : { code: "foreign", detail });
}

/** What a call that ran out of time had found. @param {unknown} error any other is thrown again */
export function partialOf(error) {
  if (!(error instanceof Problem && error.document.partial)) throw error;
  return { ...error.document.partial, stats: error.document.stats };
}
