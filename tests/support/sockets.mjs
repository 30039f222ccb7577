// Clients that fetch cannot be: slow, rude or very many. They talk only to our own server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{status: number, head: string, body: string}} RawReply */

/** @param {string} target @param {string} [body] makes it a POST */
export const requestText = (target, body) =>
  body === undefined
    ? `GET ${target} HTTP/1.1\r\nHost: test\r\n\r\n`
    : `POST ${target} HTTP/1.1\r\nHost: test\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

/** Opens a connection to a service. @param {{port: number}} service */
export async function dial({ port }) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
  await once(socket, "connect");
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.once("close", resolve));

  /** The next reply, or status 0 if the connection ends first. @returns {Promise<RawReply>} */
  function reply() {
    return new Promise((resolve) => {
      let text = "";
      const finish = (/** @type {RawReply} */ result) => {
        socket.off("data", onData).off("close", onClose);
        resolve(result);
      };
      const onClose = () => finish({ status: 0, head: "", body: text });
      const onData = (/** @type {string} */ piece) => {
        text += piece;
        const end = text.indexOf("\r\n\r\n");
        const [head, body] = [text.slice(0, end), text.slice(end + 4)];
        if (end >= 0 && body.length >= Number(head.match(/content-length: (\d+)/i)?.[1] ?? 0))
          finish({ status: Number(head.slice(9, 12)), head, body });
      };
      if (socket.destroyed) onClose();
      else socket.on("data", onData).on("close", onClose);
    });
  }

  /** @param {string} target @param {string} [body] */
  function ask(target, body) {
    socket.write(requestText(target, body), "latin1");
    return reply();
  }
  return { socket, closed, reply, ask };
}

/** Opens `count` connections, a hundred at a time. @param {{port: number}} service @param {number} count */
export async function dialMany(service, count) {
  const clients = [];
  while (clients.length < count) {
    const length = Math.min(100, count - clients.length);
    clients.push(...(await Promise.all(Array.from({ length }, () => dial(service)))));
  }
  return clients;
}

/** Waits until a metric has a value. @param {import("./service.mjs").Service} service @param {string} name @param {number} value */
export async function untilMetric(service, name, value) {
  for (let tries = 0; tries < 2000 && (await service.metric(name)) !== value; tries++) await sleep(10);
  assert.equal(await service.metric(name), value, name);
}
