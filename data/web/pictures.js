// The game's drawings, which come in one request, and the scene behind the page.

import { make, setVariables } from "./dom.js";

/** @type {Map<string, string>} */
const urls = new Map();

export async function loadPictures() {
    /** @type {Record<string, string>} */
    const pictures = await (await fetch("/pictures.json")).json();

    for (const [path, svg] of Object.entries(pictures))
        urls.set(path, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
}

/** @param {string} path */
export function getPictureUrl(path) {
    return urls.get(path) ?? "";
}

/**
 * @param {string} path
 * @param {string} className
 */
export function makePicture(path, className = "picture") {
    return Object.assign(make("img", className),
                         { src: getPictureUrl(path), alt: "", draggable: false });
}

/** @param {{picture: string, computer?: boolean}} player */
export function makePortrait({ picture, computer }) {
    return make("span", computer ? "portrait computer" : "portrait", makePicture(picture));
}

/** @param {string} nick */
export function showScene(nick) {
    const root = document.documentElement;

    root.dataset.scene = nick;
    for (const form of ["light", "dark", "stone"])
        setVariables(root, { [`scene-${form}`]: `url("/scenes/${nick}-${form}.svg")` });
}
