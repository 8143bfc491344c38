// The race's clock, and the acts that the host has yet to confirm.

import { canSend, send, sendParting } from "./link.js";
import { recall, remember } from "./memory.js";

const MAX_ACTS = 64;
/** Fewer than the host takes in one burst. */
const MAX_PENDING = 256;
const RESEND_MS = 400;
const REPORT_MS = 1000;

/** @type {import("./memory.js").Outbox} */
let outbox = recall("outbox") ?? { race: 0, first: 0, pending: [] };
/** Race time less performance.now(). Between pauses it follows the view that came fastest. */
let offset = -Infinity;
/** @type {number | undefined} The race time, while the host has paused. */
let pausedAt;
/** Whether this link has had a view, which says what race it is and how far it has got. */
let isInStep = false;
let isTurned = false;
let sentAt = -Infinity;

export function getTime() {
    const latest = outbox.pending[outbox.pending.length - 1];
    const time = pausedAt ?? (Number.isFinite(offset) ? Math.round(performance.now() + offset) : 0);

    return Math.max(time, latest?.act.time ?? time);
}

export function getPending() {
    return outbox.pending;
}

/** @param {boolean} resting */
function compose(resting) {
    const acts = outbox.pending.map(({ act }) => act);

    return { type: "play", race: outbox.race, first: outbox.first, acts: acts.slice(0, MAX_ACTS),
             time: acts[MAX_ACTS]?.time ?? getTime(), turned: isTurned, resting };
}

export function reportIfDue() {
    const period = outbox.pending.length > 0 ? RESEND_MS : REPORT_MS;

    if (isInStep && canSend() && performance.now() - sentAt >= period) {
        sentAt = performance.now();
        send(compose(document.hidden)).then(reportIfDue);
    }
}

/** Reports at once, or as soon as a request is free. */
export function report() {
    sentAt = -Infinity;
    reportIfDue();
}

function reportResting() {
    if (isInStep)
        sendParting(compose(true));
}

/**
 * @param {import("./messages.js").Act} act
 * @param {boolean} hides whether the tiles lie face down until it is confirmed
 */
export function addAct(act, hides) {
    if (outbox.pending.length >= MAX_PENDING)
        return;
    outbox.pending.push({ act: { ...act, time: getTime() }, hides });
    remember("outbox", outbox);
    report();
}

/** @param {boolean} turned */
export function setTurned(turned) {
    if (turned !== isTurned) {
        isTurned = turned;
        report();
    }
}

/** @param {number} race */
export function startOver(race) {
    outbox = { race, first: 0, pending: [] };
    offset = -Infinity;
    remember("outbox", outbox);
}

/** @param {import("./messages.js").View} view */
export function followView({ race, seat, time, clock }) {
    if (race !== undefined && (race?.number !== outbox.race || race.watching))
        startOver(race?.number ?? 0);
    if (clock !== undefined)
        [offset, pausedAt] = [-Infinity, clock?.paused ? time : undefined];
    if (time !== undefined)
        offset = Math.max(offset, time - performance.now());
    if (seat && seat.done !== outbox.first) {
        outbox.pending.splice(0, seat.done - outbox.first);
        outbox.first = seat.done;
        remember("outbox", outbox);
    }
    isInStep = true;
}

export function awaitFirstView() {
    isInStep = false;
    sentAt = -Infinity;
}

document.addEventListener("visibilitychange", () => document.hidden ? reportResting() : report());
addEventListener("pagehide", reportResting);
