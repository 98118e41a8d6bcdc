// Requests to claimeven-server. docs/web.md has the routes; its columns count from 1.

/**
 * @typedef {object} RoomPlayer
 * @property {string | null} name
 * @property {"first" | "second"} side
 * @property {boolean} present
 * @property {boolean} wants_rematch
 *
 * @typedef {object} RoomState
 * @property {string} room
 * @property {number} version
 * @property {"waiting" | "playing" | "finished"} status
 * @property {boolean} public
 * @property {import("../rules.js").Rules} rules
 * @property {number} game
 * @property {number[]} moves
 * @property {"first" | "second" | null} to_move
 * @property {"unfinished" | "first_player_won" | "second_player_won" | "draw"} result
 * @property {"first" | "second" | null} resigned
 * @property {"first" | "second" | null} abandoned
 * @property {boolean} aborted
 * @property {RoomPlayer} host
 * @property {RoomPlayer | null} guest
 */

const PATIENCE_MS = 10_000;

export class ServerError extends Error {
  /** @param {string} message @param {number} status 0 if no answer came. @param {string} code */
  constructor(message, status, code = "") {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @param {string} room */
export const pathOf = (room) => `api/rooms/${encodeURIComponent(room)}`;

/** Throws ServerError.
 * @param {string} method @param {string} path @param {{body?: object, token?: string}} options @returns {Promise<any>} */
export async function request(method, path, { body, token } = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  // @ts-ignore Older TypeScript does not know AbortSignal.timeout.
  const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  /** @type {Response} */
  let response;
  let answer;
  try {
    response = await fetch(path, options);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // A proxy whose server is down answers with a page of its own.
    throw new ServerError("the server cannot be reached", 0);
  }
  if (!response.ok) throw new ServerError(answer.detail, response.status, answer.error);
  return answer;
}

export async function hasServer() {
  const answer = await request("GET", "server.json").catch(() => null);
  return answer?.rooms === true;
}

/** Longer with each failure, and uneven, so that a restarted server is not met by everyone at once.
 * @param {number} failures */
export const retryDelay = (failures) => Math.min(3000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
