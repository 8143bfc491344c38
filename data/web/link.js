// The link to the host: one streamed answer for its messages, and a request for each of ours.
// It dials until the host says bye, or hangUp() is called.

/**
 * @typedef {import("./messages.js").HostMessage} HostMessage
 * @typedef {import("./messages.js").Hello} Hello
 * @typedef {{getHello: () => Hello, onMessage: (message: HostMessage) => void,
 *     onBreak: () => void}} Caller
 */

const SILENCE_MS = 6000;
const SUSPECT_MS = 2000;
const REDIAL_MS = 1000;
const LAST_WORDS_MS = 500;
const REQUEST_MS = 2500;
const MAX_REQUESTS = 3;

/** @type {Caller | null} */
let caller = null;
/** @type {AbortController | null} */
let line = null;
let key = "";
let timer = 0;
let dialledAt = 0;
/** By the wall clock, which runs on while a phone sleeps. */
let heardAt = 0;
/** @type {Set<AbortController>} */
const requests = new Set();

/**
 * @param {() => void} step
 * @param {number} delay
 */
function schedule(step, delay) {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
}

function cut() {
    clearTimeout(timer);
    line?.abort();
    line = null;
    key = "";
    requests.forEach(request => request.abort());
    requests.clear();
}

function breakOff() {
    cut();
    caller?.onBreak();
    // A tab out of view would take the seat back from the one that is being played.
    schedule(() => document.hidden || dial(), dialledAt + REDIAL_MS - performance.now());
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @param {AbortController} own
 */
async function listen(body, own) {
    const reader = body.getReader();
    const decoder = new TextDecoder();
    let rest = "";

    for (;;) {
        const chunk = await reader.read().catch(() => null);

        if (!chunk || chunk.done || line !== own)
            return;
        heardAt = Date.now();
        schedule(breakOff, SILENCE_MS);

        const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");

        rest = lines.pop() ?? "";
        for (const text of lines) {
            if (line === own)
                caller?.onMessage(JSON.parse(text));
        }
    }
}

async function dial() {
    cut();
    if (!caller)
        return;
    line = new AbortController();
    dialledAt = performance.now();
    heardAt = Date.now();
    schedule(breakOff, SILENCE_MS);

    const own = line;
    const body = JSON.stringify({ type: "hello", ...caller.getHello() });
    const answer =
        await fetch("/join", { method: "POST", body, signal: own.signal }).catch(() => null);

    if (answer?.ok && answer.body && line === own) {
        key = answer.headers.get("Link-Key") ?? "";
        await listen(answer.body, own);
    }
    if (line === own)
        breakOff();
}

function dialIfSuspect() {
    if (!document.hidden && (!line || Date.now() - heardAt > SUSPECT_MS))
        dial();
}

/**
 * @param {object} message
 * @param {RequestInit} options
 */
function post(message, options) {
    return fetch("/say", { method: "POST", headers: { "Link-Key": key },
                           body: JSON.stringify(message), ...options });
}

export function canSend() {
    return key !== "" && requests.size < MAX_REQUESTS;
}

/**
 * The message may be lost.
 * @param {object} message
 */
export async function send(message) {
    const request = new AbortController();
    const deadline = setTimeout(() => request.abort(), REQUEST_MS);

    requests.add(request);

    const answer = await post(message, { signal: request.signal }).catch(() => null);

    clearTimeout(deadline);
    // The reason why the link has ended may still be on its way.
    if (requests.delete(request) && answer?.status === 410)
        schedule(breakOff, LAST_WORDS_MS);
}

/**
 * Sends a message that goes out even if the page is closing.
 * @param {object} message
 */
export function sendParting(message) {
    if (key !== "")
        post(message, { keepalive: true }).catch(() => undefined);
}

/** @param {Caller} newCaller */
export function call(newCaller) {
    caller = newCaller;
    dial();
}

export function hangUp() {
    caller = null;
    cut();
}

/** Keeps the stream open for a moment, since a bye that finds the link ended is not heard. */
export function leave() {
    sendParting({ type: "bye", reason: "left" });

    const parting = line;

    line = null;
    hangUp();
    setTimeout(() => parting?.abort(), REQUEST_MS);
}

document.addEventListener("visibilitychange", dialIfSuspect);
addEventListener("pageshow", dialIfSuspect);
addEventListener("online", dialIfSuspect);
