// Lines, sparks and confetti, which take no tap and mean nothing to a screen reader.

import { find, make, setVariables } from "./dom.js";
import { getCentre } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Geometry} Geometry
 * @typedef {import("./messages.js").Spot} Spot
 */

const SVG = "http://www.w3.org/2000/svg";
const MATCH_MS = 460;
const SPARKS = 8;
const CONFETTI_MS = 4200;
const CONFETTI_PER_MOMENT = 24;
const CONFETTI_COLORS = ["#ff6b6b", "#ffd23f", "#4dabf7", "#f783c9", "#ff9f43", "#ffffff"];

const layer = find("effects");

/**
 * @param {{x: number, y: number}[]} points
 * @param {string} className
 */
function makeLine(points, className) {
    const svg = document.createElementNS(SVG, "svg");

    svg.setAttribute("class", `line ${className}`);
    for (const part of ["casing", "core"]) {
        const path = svg.appendChild(document.createElementNS(SVG, "path"));

        path.setAttribute("class", part);
        path.setAttribute("d", `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`);
        if (className === "match")
            path.setAttribute("pathLength", "100");
    }
    return svg;
}

/** @param {Element} element */
function flash(element) {
    layer.append(element);
    setTimeout(() => element.remove(), MATCH_MS);
}

/**
 * @param {Geometry} geometry
 * @param {import("./messages.js").Match} match
 * @param {HTMLElement[]} buttons of its tiles, which give up their slabs
 */
export function showMatch(geometry, { line, color }, buttons) {
    for (const button of buttons) {
        const leaving = make("div", "cell leaving", ...button.children);

        leaving.style.cssText = button.style.cssText;
        setVariables(leaving, { spark: color });
        for (let i = 0; i < SPARKS; i++)
            setVariables(leaving.appendChild(make("i", "spark")), { turn: `${i / SPARKS}turn` });
        flash(leaving);
    }
    if (line?.length)
        flash(makeLine(line.map(spot => getCentre(geometry, spot)), "match"));
}

/**
 * Shows a line until the next of its kind.
 * @param {Geometry} geometry
 * @param {"hint" | "refused"} kind
 * @param {Spot[] | undefined} line
 * @param {string} look
 */
export function showLine(geometry, kind, line, look = "") {
    layer.querySelector(`.${kind}`)?.remove();
    if (!line?.length)
        return;

    const points = line.map(spot => getCentre(geometry, spot));

    // It stops at the tiles' rims, to leave their pictures in view.
    for (const [end, next] of [points, [...points].reverse()]) {
        end.x += Math.sign(next.x - end.x) * geometry.width * 0.38;
        end.y += Math.sign(next.y - end.y) * geometry.height * 0.38;
    }
    layer.append(makeLine(points, `${kind} ${look}`));
}

export function clearEffects() {
    layer.replaceChildren();
}

/** @param {number} moment how much there is to celebrate, from 0 */
export function celebrate(moment) {
    const shower = find("confetti").appendChild(make("div", ""));

    for (let i = 0; i < moment * CONFETTI_PER_MOMENT; i++) {
        setVariables(shower.appendChild(make("i", "")), {
            color: CONFETTI_COLORS[i % CONFETTI_COLORS.length],
            across: Math.random(),
            delay: Math.random(),
            drift: Math.random() - 0.5,
        });
    }
    setTimeout(() => shower.remove(), CONFETTI_MS);
}
