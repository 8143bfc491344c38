// Where a board's cells lie in the space that it has.

/**
 * @typedef {import("./messages.js").Spot} Spot
 * @typedef {import("./messages.js").Race} Race
 * @typedef {{turned: boolean, pans: boolean, rows: number, columns: number, width: number,
 *     height: number, margin: number}} Geometry rows and columns as shown; a cell's size in pixels
 */

const LEAST_MARGIN = 7;
const MAX_TILE = 92;
const MAX_WORD_TILE = { width: 220, height: 120 };
const MAX_STRETCH = 1.12;
/** The shape of tile in which most words come out largest. */
const WORD_SHAPE = 1.8;
const PAN_BELOW = 22;
const PANNED_TILE = 34;
/** A board stays upright unless turning it gains this much. */
const TURNING_GAIN = 1.04;

/**
 * @param {Race} race
 * @param {boolean} turned
 * @param {{width: number, height: number}} space
 * @returns {Geometry}
 */
function fit(race, turned, space) {
    const [rows, columns] = turned ? [race.columns, race.rows] : [race.rows, race.columns];
    // Lines run in the margin, which gives way to small tiles.
    const roomy = Math.min(space.width / (columns + 1), space.height / (rows + 1), MAX_TILE);
    const wanted = race.words ? roomy * 0.2 : (roomy - 24) * 0.6;
    const margin = Math.round(Math.max(wanted, LEAST_MARGIN));
    const across = (space.width - 2 * margin) / columns;
    const down = (space.height - 2 * margin) / rows;
    const pans = Math.min(across, down) < PAN_BELOW;
    const [width, height] = pans ? [PANNED_TILE, PANNED_TILE * MAX_STRETCH] : race.words
        ? [Math.min(across, down * 3, MAX_WORD_TILE.width),
           Math.min(down, across * 1.3, MAX_WORD_TILE.height)]
        : [Math.min(across, down < 36 ? down * MAX_STRETCH : down, MAX_TILE),
           Math.min(down, across * MAX_STRETCH, MAX_TILE * MAX_STRETCH)];

    return { turned, pans, rows, columns, margin,
             width: Math.floor(width), height: Math.floor(height) };
}

/**
 * @param {Race} race
 * @param {{width: number, height: number}} space
 */
export function chooseGeometry(race, space) {
    const upright = fit(race, false, space);
    const turned = fit(race, true, space);
    /** @param {Geometry} geometry */
    const rate = ({ pans, width, height }) =>
        pans ? 0 : Math.min(race.words ? width / WORD_SHAPE : width, height);

    return rate(turned) > rate(upright) * TURNING_GAIN ? turned : upright;
}

/**
 * @param {Geometry} geometry
 * @param {Spot} spot on the upright board
 * @returns {Spot} as shown
 */
export function showSpot({ turned, columns }, [row, column]) {
    return turned ? [column, columns + 1 - row] : [row, column];
}

/**
 * @param {Geometry} geometry
 * @param {Spot} spot on the upright board, or in its margin
 */
export function getCentre(geometry, spot) {
    const { rows, columns, width, height, margin } = geometry;
    const [row, column] = showSpot(geometry, spot);
    /** @type {(index: number, count: number, size: number) => number} */
    const locate = (index, count, size) =>
        margin + Math.max(-margin / 2, Math.min((index - 0.5) * size, count * size + margin / 2));

    return { x: locate(column, columns, width), y: locate(row, rows, height) };
}
