// Hands each part of a view to what shows it, and chooses the screen.

import { focusBoard } from "./board.js";
import { find } from "./dom.js";
import { celebrate } from "./effects.js";
import { showLobby } from "./lobby.js";
import { updateRace } from "./race.js";
import { showResult } from "./result.js";
import { showReview } from "./review.js";
import { playSound } from "./sound.js";
import { dropBanner, say, setMessage, showBanner, showNote, showPraise } from "./strip.js";

/**
 * @typedef {import("./messages.js").View} View
 * @typedef {"join" | "joining" | "ended" | "lobby" | "race" | "watching" | "result"} Screen
 */

/** The last pair has this long to vanish, and a stray tap meets no button of the result. */
const RESULT_WAITS_MS = 600;

const app = find("app");
/** @type {Partial<View>} */
let parts = {};
let resultTimer = 0;
let celebrated = 0;
let prefersLobby = false;

/** @param {Screen} screen */
export function showScreen(screen) {
    clearTimeout(resultTimer);
    resultTimer = 0;
    app.dataset.screen = screen;
}

function celebrateResult() {
    const moment = parts.result?.moment ?? 0;

    if (moment > celebrated)
        celebrate(moment);
    celebrated = moment;
}

function revealResult() {
    showScreen("result");
    find("result-heading").focus();
    celebrateResult();
}

function chooseScreen() {
    if (parts.result && !(parts.lobby && prefersLobby))
        return "result";
    if (parts.lobby || !parts.race)
        return "lobby";
    return parts.race.watching ? "watching" : "race";
}

/** @param {import("./messages.js").ViewEvent} event */
function tell(event) {
    if (event.type === "sound")
        playSound(event.name);
    else if (event.type === "say")
        say(event.text);
    else if (event.type === "note")
        showNote(event.text);
    else if (event.type === "refusal")
        dropBanner();
    else if (event.type === "banner")
        showBanner(event);
    else if (event.type === "praise")
        showPraise(event.text);
}

/** @param {View} view */
export function showView(view) {
    const before = app.dataset.screen;
    const heading = parts.result?.heading;

    parts = { ...parts, ...view };

    const screen = chooseScreen();

    if (view.lobby)
        showLobby(view.lobby);
    if (view.result)
        showResult(view.result);
    if (view.review !== undefined)
        showReview(view.review);
    if (view.result && view.result.heading !== heading)
        say([view.result.heading, view.result.remark].filter(Boolean).join(" "));

    if (screen !== "result")
        showScreen(screen);
    else if (before === "result")
        celebrateResult();
    else if (resultTimer === 0)
        resultTimer = setTimeout(revealResult, before === "race" ? RESULT_WAITS_MS : 0);
    if (!parts.result)
        [celebrated, prefersLobby] = [0, false];
    find("to-lobby").hidden = !parts.lobby;

    updateRace(view);
    setMessage("status", { lobby: parts.lobby?.guidance, race: parts.status, result: null,
                           watching: parts.status }[screen]);
    view.events?.forEach(tell);
    if (screen === "race" && (before !== screen || view.race))
        focusBoard();
    else if (screen === "lobby" && before !== screen)
        find("lobby-title").focus();
}

/** @param {boolean} toLobby or else back to the result */
export function turn(toLobby) {
    prefersLobby = toLobby;
    showView({ type: "view" });
}
