// The card that asks for a name, at first and after each ending.

import { find, make, setText } from "./dom.js";
import { recall, remember } from "./memory.js";
import { showScreen } from "./screens.js";
import { _ } from "./strings.js";
import { say } from "./strip.js";
import { makeSlab } from "./tile.js";

const MAX_NAME = 24;
const EMBLEM = ["tiles/panda.svg", "tiles/lantern.svg", "tiles/panda.svg"];

const field = /** @type {HTMLInputElement} */ (find("name"));

/** The name as the host accepts it: no controls, direction overrides or halves of a character. */
export function getName() {
    const name = field.value.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, " ").trim();

    return [...name].slice(0, MAX_NAME).join("");
}

/**
 * @param {"join" | "joining" | "ended"} screen
 * @param {string} heading
 * @param {string} remark
 */
function showCard(screen, heading, remark) {
    setText(find("join-heading"), heading);
    setText(find("join-remark"), remark);
    setText(find("enter"), screen === "ended" ? _("Join Again") : _("Join"));
    showScreen(screen);
}

export function showForm() {
    showCard("join", _("Lianliankan"), _("Connect matching pictures and clear the board"));
    field.focus();
}

export function showJoining() {
    showCard("joining", _("Joining…"), "");
    field.blur();
}

/** @param {string} reason of a bye */
function explain(reason) {
    switch (reason) {
    case "left":
        return _("You left the room.");
    case "full":
        return _("The room is full.");
    case "locked":
        return _("The host has locked the room.");
    case "crowded":
        return _("Too many players in this room share your network address. Connect to the same network as the host, and try again.");
    case "closed":
        return _("The host has closed the room.");
    case "removed":
        return _("The host removed you from the room.");
    case "barred":
        return _("The host removed a player at your network address. Ask the host to let you in.");
    case "replaced":
        return _("You joined this room again from another window.");
    default:
        return _("The host dropped the connection, because it could not accept what this game sent.");
    }
}

/**
 * @param {string} reason of a bye
 * @param {boolean} wasIn whether the player had been let in
 */
export function showEnding(reason, wasIn) {
    const heading = reason === "closed" ? _("The Host Has Gone") : _("No Longer in the Room");

    showCard("ended", wasIn ? heading : _("Could Not Join"), explain(reason));
    find("join-heading").focus();
    say(explain(reason));
}

export function showEmblem() {
    find("emblem").replaceChildren(...EMBLEM.map(picture =>
        make("span", "cell", makeSlab({ kind: "picture", picture }))));
}

/** @param {() => void} join */
export function setUpForm(join) {
    setText(find("name-label"), _("Your name"));
    field.placeholder = _("Type a name");
    field.value = recall("name") ?? "";
    // The browser submits on Enter, unless that Enter belongs to an input method.
    find("join").addEventListener("submit", event => {
        event.preventDefault();
        remember("name", getName());
        join();
    });
}
