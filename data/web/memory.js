// What outlasts a reload. A browser may refuse its storage, and the page then works without it.

/**
 * @typedef {{token: string, room: string}} Ticket the claim to a seat
 * @typedef {{act: import("./messages.js").Act & {time: number}, hides: boolean}} PendingAct
 * @typedef {{race: number, first: number, pending: PendingAct[]}} Outbox
 * @typedef {{name: string, muted: boolean, lastTicket: Ticket, ticket: Ticket,
 *     former: string, outbox: Outbox}} Memories former is the token of a removal
 */

/** @param {keyof Memories} key */
function getStorage(key) {
    return key === "ticket" || key === "outbox" ? sessionStorage : localStorage;
}

/**
 * @template {keyof Memories} Key
 * @param {Key} key
 * @returns {Memories[Key] | null}
 */
export function recall(key) {
    try {
        return JSON.parse(getStorage(key).getItem(key) ?? "null");
    } catch {
        return null;
    }
}

/**
 * @template {keyof Memories} Key
 * @param {Key} key
 * @param {Memories[Key] | null} value
 */
export function remember(key, value) {
    try {
        getStorage(key).setItem(key, JSON.stringify(value));
    } catch {
        // Only a reload would miss it.
    }
}
