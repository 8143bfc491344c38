// The strip that holds one message at a time, clear of the tiles, and what a screen reader is told.

import { find, make, setText } from "./dom.js";
import { makePicture } from "./pictures.js";

const NOTE_MS = 4000;
const BANNER_MS = 2800;
const PRAISE_MS = 1100;
const SPEECH_MS = 5000;

const status = find("status");
const banner = find("banner");
/** The first that has a text is shown. A banner covers only the last two. */
const texts = { trouble: "", whole: "", note: "", status: "" };
let noteTimer = 0;
let bannerTimer = 0;

function refresh() {
    const [kind, text] = Object.entries(texts).find(entry => entry[1]) ?? ["", ""];
    const isUrgent = banner.dataset.tone === "danger";

    status.className = kind;
    setText(status, text);
    banner.hidden = !banner.firstChild || (!isUrgent && Boolean(texts.trouble || texts.whole));
    status.classList.toggle("unseen", !banner.hidden);
}

/** @param {string} text for a screen reader */
export function say(text) {
    const line = find("speech").appendChild(make("p", "", text));

    setTimeout(() => line.remove(), SPEECH_MS);
}

/**
 * @param {keyof typeof texts} kind
 * @param {string | null | undefined} text
 */
export function setMessage(kind, text) {
    if (kind === "trouble" && text && text !== texts.trouble)
        say(text);
    texts[kind] = text ?? "";
    refresh();
}

/** @param {string | null} text */
export function showNote(text) {
    clearTimeout(noteTimer);
    noteTimer = setTimeout(() => setMessage("note", null), NOTE_MS);
    setMessage("note", text);
}

function hideBanner() {
    banner.replaceChildren();
    refresh();
}

/** Makes way for the reason why a pair was refused. A warning stays. */
export function dropBanner() {
    if (banner.dataset.tone !== "danger")
        hideBanner();
}

/**
 * @param {string} tone
 * @param {Node[]} content
 * @param {number | null} duration
 */
function raiseBanner(tone, content, duration) {
    clearTimeout(bannerTimer);
    if (duration)
        bannerTimer = setTimeout(hideBanner, duration);
    banner.dataset.tone = tone;
    banner.replaceChildren(...content);
    refresh();
}

/** @param {import("./messages.js").Banner} event */
export function showBanner({ text, picture, tone, lasts }) {
    if (!text) {
        hideBanner();
        return;
    }
    raiseBanner(tone ?? "none", [...picture ? [makePicture(picture)] : [], make("span", "", text)],
                lasts ? null : BANNER_MS);
}

/** @param {string} text */
export function showPraise(text) {
    if (!banner.firstChild || banner.dataset.tone === "praise")
        raiseBanner("praise", [make("span", "", text)], PRAISE_MS);
}

export function clearStrip() {
    Object.assign(texts, { whole: "", note: "" });
    hideBanner();
}
