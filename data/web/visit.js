// A stay in a room, from the first hello to the bye, across broken links and reloads.

import { awaitFirstView, followView, reportIfDue, startOver } from "./acts.js";
import { getName, showEnding, showForm, showJoining } from "./join.js";
import { call, hangUp, leave } from "./link.js";
import { recall, remember } from "./memory.js";
import { tickRace } from "./race.js";
import { showView } from "./screens.js";
import { preloadSounds } from "./sound.js";
import { _ } from "./strings.js";
import { clearStrip, say, setMessage, showNote } from "./strip.js";

const TICK_MS = 50;
/** A link that is back this soon is not worth a word. */
const BLIP_MS = 700;
const LOST_MS = 8000;
const TOKEN_BYTES = 16;

/** @type {{token: string, room?: string}} */
let ticket = { token: makeToken() };
/** @type {"out" | "joining" | "returning" | "borrowing" | "in"} borrowing is another tab's seat */
let stage = "out";
/** @type {number | null} by performance.now() */
let brokenAt = null;
let ticker = 0;
/** @type {string | undefined} the token of a removal, also where storage is refused */
let former;
/** What the player takes their name to be. */
let knownName = "";

function makeToken() {
    return Array.from(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)),
                      byte => byte.toString(16).padStart(2, "0")).join("");
}

function describeTrouble() {
    const duration = brokenAt === null ? 0 : performance.now() - brokenAt;

    if (duration > LOST_MS)
        return _("The room has closed or cannot be reached. Still trying…");
    return duration > BLIP_MS && stage === "in" ? _("Reconnecting…") : "";
}

function tick() {
    setMessage("trouble", describeTrouble());
    if (stage === "in")
        tickRace();
    reportIfDue();
}

/** @param {string} reason */
function end(reason) {
    const isStale = (stage === "returning" || stage === "borrowing") && reason === "closed";
    const isQuiet = isStale || (stage === "borrowing" && reason === "replaced");

    clearInterval(ticker);
    awaitFirstView();
    remember("ticket", null);
    if (reason !== "replaced" && recall("lastTicket")?.token === ticket.token)
        remember("lastTicket", null);
    if (reason === "removed" && ticket.room) {
        former = ticket.token;
        remember("former", former);
    }
    // Join Again takes the seat back from the other window.
    ticket = { token: reason === "replaced" && !isQuiet ? ticket.token : makeToken() };
    setMessage("trouble", null);
    if (isQuiet)
        showForm();
    else
        showEnding(reason, stage === "in" || reason === "left");
    stage = "out";
}

/** @param {string} room */
function enter(room) {
    const kept = { token: ticket.token, room };

    ticket = kept;
    remember("ticket", kept);
    remember("lastTicket", kept);
    preloadSounds();
}

/** @param {import("./messages.js").View} view */
function onView(view) {
    const hadTrouble = stage === "in" && describeTrouble() !== "";

    stage = "in";
    brokenAt = null;
    followView(view);
    showView(view);
    if (hadTrouble) {
        showNote(_("Connected again."));
        say(_("Connected again."));
    }
    if (view.player && view.player.name !== knownName) {
        knownName = view.player.name;
        showNote(view.player.text);
        say(view.player.text);
    }
}

/** @param {import("./messages.js").HostMessage} message */
function onMessage(message) {
    if (message.type === "bye") {
        hangUp();
        end(message.reason);
        return;
    }
    if (message.type === "welcome")
        enter(message.room);
    else if (message.type === "view")
        onView(message);
    // A tab out of view has slow timers, so the host's pings keep it talking.
    tick();
}

function getHello() {
    awaitFirstView();
    return { ...ticket, name: getName(), former: recall("former") ?? former,
             "if-away": stage === "borrowing" };
}

function onBreak() {
    brokenAt = brokenAt ?? performance.now();
}

/**
 * @param {"joining" | "returning" | "borrowing"} how
 * @param {Promise<void>} ready
 */
async function begin(how, ready) {
    if (stage !== "out")
        return;
    stage = how;
    knownName = getName();
    brokenAt = performance.now();
    if (how !== "returning")
        startOver(0);
    clearStrip();
    setMessage("status", null);
    showJoining();
    ticker = setInterval(tick, TICK_MS);
    await ready;
    if (stage === how)
        call({ getHello, onMessage, onBreak });
}

/** @param {Promise<void>} ready when the page can show a view */
export function join(ready) {
    begin("joining", ready);
}

/**
 * Goes back to this tab's seat, or to one that another tab has left, or else asks for a name.
 * @param {Promise<void>} ready when the page can show a view
 */
export function resume(ready) {
    const own = recall("ticket");
    const earlier = own ?? recall("lastTicket");

    if (earlier) {
        ticket = earlier;
        begin(own ? "returning" : "borrowing", ready);
    } else {
        showForm();
    }
}

export function leaveRoom() {
    leave();
    end("left");
}

// Nothing is dialled while the page is out of view, so that time says nothing about the room.
document.addEventListener("visibilitychange", () => {
    if (brokenAt !== null)
        brokenAt = performance.now();
});
