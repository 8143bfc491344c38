// The nearest racers, in order of place.

import { arrange, find, make, setClasses, setVariables } from "./dom.js";
import { makePortrait } from "./pictures.js";

const track = find("track");
/** @type {Map<number, HTMLButtonElement>} by seat, so that one keeps the focus as it moves */
const buttons = new Map();

/**
 * @param {import("./messages.js").Racer} racer
 * @param {number} allPairs
 */
function showRacer(racer, allPairs) {
    const { seat, place, name, label, pairs, own, target, picked, shielded, done } = racer;
    const button = buttons.get(seat) ?? make("button", "racer plate");

    if (button.dataset.picture !== racer.picture) {
        button.replaceChildren(make("span", "place"), makePortrait(racer), make("bdi", "name"),
                               make("span", "pairs"), make("span", "progress"));
        Object.assign(button.dataset, { seat, picture: racer.picture });
    }
    button.children[0].textContent = place;
    button.children[2].textContent = name;
    button.children[3].textContent = String(pairs);
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-pressed", String(Boolean(picked)));
    setClasses(button, { own, target, shielded, done });
    setVariables(button, { progress: Math.max(1 - pairs / allPairs, 0) });
    buttons.set(seat, button);
    return button;
}

/**
 * @param {import("./messages.js").Racer[]} racers
 * @param {number} allPairs
 */
export function showTrack(racers, allPairs) {
    for (const [seat, button] of buttons) {
        if (!racers.some(racer => racer.seat === seat)) {
            button.remove();
            buttons.delete(seat);
        }
    }
    arrange(track, racers.map(racer => showRacer(racer, allPairs)));
    setClasses(track, { crowded: racers.length > 3 });
}
