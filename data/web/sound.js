// Sound effects. They are fetched one at a time, so that a tap never waits for a connection.

import { find } from "./dom.js";
import { recall, remember } from "./memory.js";
import { _ } from "./strings.js";

const TOO_LATE_MS = 500;
const FIRST_NEEDED = ["select", "count", "go", "match-1", "match-2", "match-3", "refusal"];

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const buffers = new Map();
/** @type {Promise<unknown>} */
let lastLoad = Promise.resolve();
let isMuted = recall("muted") ?? false;

/**
 * @param {AudioContext} decoder
 * @param {string} name
 * @returns {Promise<AudioBuffer>}
 */
async function download(decoder, name) {
    const bytes = await (await fetch(`/sounds/${name}.wav`)).arrayBuffer();

    // Safari 14.0 returns no promise.
    return new Promise((resolve, reject) => decoder.decodeAudioData(bytes, resolve, reject));
}

/** @param {string} name */
function load(name) {
    const decoder = context;

    if (!decoder || isMuted)
        return null;
    if (!buffers.has(name)) {
        const buffer = lastLoad.then(() => download(decoder, name)).catch(() => {
            buffers.delete(name);
            return null;
        });

        buffers.set(name, buffer);
        lastLoad = buffer;
    }
    return buffers.get(name);
}

export function preloadSounds() {
    FIRST_NEEDED.forEach(load);
}

/** @param {string} name */
export async function playSound(name) {
    const asked = performance.now();
    const buffer = await load(name);

    if (!buffer || context?.state !== "running" || performance.now() - asked > TOO_LATE_MS)
        return;

    const source = context.createBufferSource();

    source.buffer = buffer;
    source.connect(context.destination);
    source.start();
}

// A browser lets sound start only in a gesture, and stops it again when the screen locks.
function unlock() {
    const Context = window.AudioContext ??
        /** @type {typeof AudioContext | undefined} */ (Reflect.get(window, "webkitAudioContext"));

    if (!context && Context && !isMuted)
        context = new Context();
    if (context?.state !== "running")
        context?.resume().catch(() => undefined);
}

export function setUpSound() {
    const button = find("sound");

    button.title = _("Sound");
    button.setAttribute("aria-label", _("Sound"));
    button.setAttribute("aria-checked", String(!isMuted));
    button.addEventListener("click", () => {
        isMuted = !isMuted;
        remember("muted", isMuted);
        button.setAttribute("aria-checked", String(!isMuted));
        unlock();
        playSound("select");
    });
    for (const type of ["touchend", "click", "keydown"])
        document.addEventListener(type, unlock, true);
}
