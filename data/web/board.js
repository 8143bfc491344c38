// The tiles on the table: a button each, in reading order, with one of them in the tab order.

import { arrange, find, flushStyle, make, setClasses, setVariables } from "./dom.js";
import { clearEffects, showLine, showMatch } from "./effects.js";
import { chooseGeometry, showSpot } from "./geometry.js";
import { looksAlike, makeSlab } from "./tile.js";
import { fitWords } from "./word-fit.js";

/**
 * @typedef {import("./messages.js").Tile} Tile
 * @typedef {import("./messages.js").Spot} Spot
 * @typedef {{tile: Tile, button: HTMLButtonElement}} Piece
 */

const SLIDE_MS = 260;
const SHAKE_MS = 360;
const VERDICT_MS = 2000;
/** To an arrow key, a tile off its row or column is this many times as far. */
const SIDESTEP = 50;

const arena = find("arena");
const table = find("table");
const board = find("board");
/** @type {Map<number, Piece>} */
const pieces = new Map();
/** @type {import("./messages.js").Race | null} */
let race = null;
/** @type {import("./geometry.js").Geometry} */
let geometry = { turned: false, pans: false, rows: 0, columns: 0, width: 0, height: 0, margin: 0 };
/** @type {Piece | undefined} */
let cursor;
/** @type {Spot[] | undefined} */
let hint;
let orderTimer = 0;
let refusalTimer = 0;

export function getGeometry() {
    return geometry;
}

/** @param {number} id */
export function getTile(id) {
    return pieces.get(id)?.tile;
}

/** @param {Piece} piece */
function locate({ tile }) {
    return showSpot(geometry, tile.spot);
}

/** @param {Piece} piece */
function place(piece) {
    const [row, column] = locate(piece);

    setVariables(piece.button, { row, column });
}

function putInOrder() {
    /** @param {Piece} piece */
    const rank = piece => locate(piece)[0] * geometry.columns + locate(piece)[1];

    arrange(board, [...pieces.values()].sort((a, b) => rank(a) - rank(b))
        .map(({ button }) => button));
}

/** @param {Piece[]} changed */
function fitTexts(changed) {
    fitWords(changed.flatMap(({ button }) =>
        [.../** @type {NodeListOf<HTMLElement>} */ (button.querySelectorAll(".text"))]));
}

/**
 * @param {Piece | undefined} piece
 * @param {boolean} takesFocus
 */
function setCursor(piece, takesFocus) {
    if (cursor)
        cursor.button.tabIndex = -1;
    cursor = piece;
    if (!piece)
        return;
    piece.button.tabIndex = 0;
    if (takesFocus)
        piece.button.focus({ preventScroll: !document.body.classList.contains("keyboard") });
}

/** @param {(down: number, across: number) => number} measure from the cursor; Infinity if barred */
function findNearest(measure) {
    const [fromRow, fromColumn] = cursor ? locate(cursor) : [0, 0];
    let nearest;
    let least = Infinity;

    for (const piece of pieces.values()) {
        const [row, column] = locate(piece);
        const distance = measure(row - fromRow, column - fromColumn);

        if (distance < least && piece.tile.kind !== "stone")
            [nearest, least] = [piece, distance];
    }
    return nearest;
}

export function focusBoard() {
    setCursor(cursor, true);
}

/** @param {Spot} step of one row or column, as shown */
export function moveCursor([rows, columns]) {
    const next = findNearest((down, across) => {
        const ahead = down * rows + across * columns;

        return ahead > 0 ? ahead + SIDESTEP * Math.abs(rows ? across : down) : Infinity;
    });

    setCursor(board.contains(document.activeElement) ? next ?? cursor : cursor, true);
}

/** Fits the board to the space that it has now. */
export function layOut() {
    if (!race || arena.offsetWidth === 0)
        return;
    geometry = chooseGeometry(race, { width: arena.offsetWidth, height: arena.offsetHeight });

    const { rows, columns, width, height, margin, pans, turned } = geometry;

    setClasses(arena, { pans, turned, still: true });
    setVariables(table, { rows, columns, width: `${width}px`, height: `${height}px`,
                          margin: `${margin}px`, unit: `${Math.min(width, height)}px` });
    pieces.forEach(place);
    putInOrder();
    fitTexts([...pieces.values()]);
    clearEffects();
    showLine(geometry, "hint", hint);
    flushStyle(table);
    setClasses(arena, { still: false });
}

/** @param {import("./messages.js").Race | null} newRace */
export function resetBoard(newRace) {
    race = newRace;
    cursor = undefined;
    hint = undefined;
    pieces.clear();
    board.replaceChildren();
    layOut();
}

/** @param {Tile} tile */
function addPiece(tile) {
    const button = board.appendChild(make("button", "cell tile"));
    const piece = { tile, button };

    Object.assign(button, { type: "button", tabIndex: -1 });
    button.dataset.id = String(tile.id);
    button.setAttribute("aria-pressed", "false");
    button.addEventListener("focus", () => setCursor(piece, false));
    pieces.set(tile.id, piece);
    return piece;
}

/**
 * @param {Tile[]} tiles that are new or have changed
 * @param {number[]} gone
 */
export function updateTiles(tiles, gone) {
    const hadFocus = board.contains(document.activeElement);
    const hasNew = tiles.some(({ id }) => !pieces.has(id));
    const repainted = [];

    for (const id of gone) {
        pieces.get(id)?.button.remove();
        pieces.delete(id);
    }
    for (const tile of tiles) {
        const piece = pieces.get(tile.id) ?? addPiece(tile);

        if (!piece.button.firstChild || !looksAlike(piece.tile, tile)) {
            piece.button.replaceChildren(makeSlab(tile));
            repainted.push(piece);
        }
        piece.tile = tile;
        piece.button.setAttribute("aria-label", tile.name);
        place(piece);
    }
    // Moving a button among its siblings would cut its slide short.
    if (hasNew) {
        putInOrder();
    } else if (tiles.length > 0) {
        clearTimeout(orderTimer);
        orderTimer = setTimeout(putInOrder, SLIDE_MS);
    }
    fitTexts(repainted);
    if (!cursor?.button.isConnected)
        setCursor(findNearest(Math.hypot), hadFocus);
}

/**
 * @param {number[]} selected
 * @param {Spot[] | undefined} line of a hint
 */
export function markTiles(selected, line) {
    const ends = line?.length ? [String(line[0]), String(line[line.length - 1])] : [];

    for (const { tile, button } of pieces.values()) {
        const pressed = String(selected.includes(tile.id));

        if (button.getAttribute("aria-pressed") !== pressed)
            button.setAttribute("aria-pressed", pressed);
        setClasses(button, { hinted: ends.includes(String(tile.spot)) });
    }
    if (line !== hint)
        showLine(geometry, "hint", line);
    hint = line;
}

/** @param {number[]} ids */
function getButtons(ids) {
    return ids.flatMap(id => pieces.get(id)?.button ?? []);
}

/** @param {import("./messages.js").Match} match whose tiles have yet to go */
export function popPair(match) {
    dismissRefusal();
    showMatch(geometry, match, getButtons(match.tiles));
}

export function dismissRefusal() {
    for (const { button } of pieces.values())
        delete button.dataset.refusal;
    showLine(geometry, "refused", undefined);
}

/** @param {import("./messages.js").Refusal} refusal */
export function showRefusal({ tiles, look, line }) {
    dismissRefusal();
    flushStyle(board);
    for (const button of getButtons(tiles))
        button.dataset.refusal = look;
    showLine(geometry, "refused", line, look);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(dismissRefusal, line || look === "wrong" ? VERDICT_MS : SHAKE_MS);
}

export function showRearranging() {
    setClasses(board, { rearranging: true });
    setTimeout(() => setClasses(board, { rearranging: false }), SHAKE_MS);
}
