// A trace of any length. The service sends it in parts, and the reel holds one of them.
// A position counts the events that have happened: 0 is the start.
import { partialOf } from "../lib/api.js";
import { Search } from "./search.js";

/** @typedef {import("../lib/report.js").Call} Call */
/** @typedef {(options: Record<string, unknown>) => import("../lib/api.js").Request} RequestOf */

const PART = 100000;
const PATIENCE_MS = 2000;

export class Reel {
  /** The positions that the part holds are above `from`, up to `to`. The first also holds 0. */
  from = 0;
  to = 0;
  /** Of the whole trace. If the search ran out of time, it is a part more than has been seen. */
  length = 0;
  solutions = 0;
  /** The search's verdict and figures. It has no `status` if it ran out of time. */
  reply = /** @type {Record<string, any>} */ ({});
  search = new Search([]);
  /** The next request may take as long as the service allows by default. */
  isPatient = false;

  /** @param {RequestOf} requestOf @param {boolean} rejects */
  constructor(requestOf, rejects) {
    this.requestOf = requestOf;
    this.rejects = rejects;
  }

  /** @param {number} position */
  holds(position) {
    return position <= this.to && (position > this.from || this.from === 0);
  }

  /** @param {Call} call @param {number} from @param {number} limit */
  async #fetch(call, from, limit) {
    const request = this.requestOf({
      trace: true,
      trace_from: from || undefined,
      trace_limit: limit,
      trace_rejects: this.rejects || undefined,
      timeout_ms: this.isPatient ? undefined : PATIENCE_MS,
    });
    return call(request, limit < PART).catch(partialOf);
  }

  /** Gets the part that holds a position, or the last. @param {Call} call @param {number} at */
  async load(call, at) {
    const partOf = (/** @type {number} */ position) =>
      Math.max(Math.ceil(position / PART) - 1, 0) * PART;
    let reply = await this.#fetch(call, partOf(at), PART);
    if (reply.trace.from && !reply.trace.events.length && reply.status)
      reply = await this.#fetch(call, partOf(reply.trace.from), PART);
    const { trace, ...rest } = reply;
    const { tests, placements, backtracks } = rest.stats;
    this.reply = rest;
    this.isPatient = Boolean(rest.status); // One that has ended once will again.
    this.search = new Search(trace.events, trace.from, trace.start);
    this.from = trace.from ?? 0;
    this.to = this.from + trace.events.length;
    this.solutions = Number(rest.count ?? rest.status === "solved");
    this.length = rest.status
      ? backtracks + this.solutions + (this.rejects ? tests : placements)
      : this.to + (trace.truncated ? PART : 0);
  }

  /**
   * The same moment in the trace that differs from this one only in `rejects`.
   * @param {Call} call @param {number} position
   */
  async translate(call, position) {
    const rejected = (/** @type {{tests: number, placements: number}} */ counts) =>
      counts.tests - counts.placements;
    if (this.rejects) return position - rejected(this.search.countsAt(position));
    return position && position + rejected((await this.#fetch(call, position, 1)).trace.start);
  }
}
