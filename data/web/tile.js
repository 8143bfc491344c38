// What a tile is made of. board.css paints it.

import { make } from "./dom.js";
import { makePicture } from "./pictures.js";

/** @typedef {Omit<import("./messages.js").Tile, "id" | "spot" | "name">} Face */

/**
 * On an English page, a browser may give Chinese its Japanese letter forms.
 * @param {string} text
 */
export function guessLanguage(text) {
    const page = document.documentElement.lang;

    return /\p{Script=Han}/u.test(text) ? (page.startsWith("zh") ? page : "zh-CN") : "";
}

/** @param {Face} face */
export function makeSlab({ kind, picture, text, lang, trait, mark }) {
    const top = make("span", "face");
    const slab = make("span", `slab ${kind}`, top);

    if (picture)
        top.append(makePicture(picture));
    if (text)
        top.append(make("span", "box", Object.assign(
            make("span", "text", text), { lang: lang ?? guessLanguage(text), dir: "auto" })));
    if (trait)
        slab.append(make("span", `trait ${trait}`, makePicture(`traits/${trait}.svg`)));
    if (mark)
        slab.append(make("span", "mark", makePicture(mark)));
    slab.classList.toggle("badged", Boolean(text && mark));
    return slab;
}

/**
 * @param {Face} a
 * @param {Face} b
 */
export function looksAlike(a, b) {
    return a.kind === b.kind && a.picture === b.picture && a.text === b.text &&
        a.trait === b.trait && a.mark === b.mark;
}
