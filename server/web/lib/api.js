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
 * @returns {Promise<any>} JSON, a Blob if the request has `saveAs`, or else text
 */
export async function send(request, signal) {
  const body = bodyOf(request);
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(urlOf(request), { method, body, signal }).catch(() => {
    signal.throwIfAborted();
    throw new Problem({
      code: "unreachable",
      detail: "The service does not answer. Is it running?",
    });
  });
  const isJson = /[/+]json\b/.test(response.headers.get("content-type") ?? "");
  const reply = await (isJson
    ? response.json()
    : request.saveAs
      ? response.blob()
      : response.text());
  signal.throwIfAborted();
  if (response.ok) return reply;
  throw new Problem(isJson ? reply : { code: `${response.status}`, detail: response.statusText });
}
