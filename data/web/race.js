// A race as its player has it: the host's last word, with the acts that are still on their way.

import { addAct, getPending, getTime, report, setTurned } from "./acts.js";
import * as board from "./board.js";
import { find, make, setClasses, setText } from "./dom.js";
import { bindKeys } from "./keys.js";
import { isPaused, showPause } from "./pause.js";
import { showScene } from "./pictures.js";
import { onPress } from "./press.js";
import { playSound } from "./sound.js";
import { _ } from "./strings.js";
import { clearStrip, setMessage } from "./strip.js";
import { showTrack } from "./track.js";
import { showTray } from "./tray.js";

/** @typedef {import("./messages.js").View} View */

const LEAST_WARNING_MS = 1500;
const THE_LEADER = -1;

const app = find("app");
const arena = find("arena");
/** @type {Pick<View, "race" | "seat" | "tray" | "standings">} */
const parts = {};
/** By performance.now(). */
let warnedAt = 0;
/** @type {number | undefined} */
let wokenFor;

function isPlaying() {
    return app.dataset.screen === "race";
}

function isFaceDown() {
    return getPending().some(({ hides }) => hides);
}

/** @param {number} slot */
function isSpent(slot) {
    return getPending().some(({ act }) => act.do === "use" && act.slot === slot);
}

function getPenalty() {
    const wait = parts.seat?.wait;

    return wait ? Math.max(Math.ceil((wait - getTime()) / 1000), 0) : 0;
}

/** The host's selection, and the tiles tapped since. */
function getSelected() {
    let selected = parts.seat?.selected ? [parts.seat.selected] : [];

    for (const { act } of getPending()) {
        if (act.do === "deselect")
            selected = [];
        else if (act.do === "tap" && act.tile === selected[selected.length - 1])
            selected.pop();
        else if (act.do === "tap" && act.time >= (parts.seat?.wait ?? 0))
            selected.push(act.tile);
    }
    return selected;
}

/**
 * A new element for each number starts its beat again.
 * @param {HTMLElement} sign
 * @param {number} number
 */
function showSign(sign, number) {
    sign.hidden = number === 0;
    if (sign.textContent !== String(number))
        sign.replaceChildren(make("span", number === 1 ? "last" : "", String(number)));
}

function showClocks() {
    const seconds = Math.floor(Math.max(parts.seat?.cleared ?? getTime(), 0) / 1000);

    setText(find("time"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    showSign(find("count"), parts.seat?.count ?? 0);
    showSign(find("penalty"), isPlaying() ? getPenalty() : 0);
    setClasses(arena, { waiting: getPenalty() > 0 });
}

function showSeat() {
    const selected = getSelected();

    arena.dataset.tone = parts.seat?.tone ?? "none";
    setClasses(arena, { "face-down": isFaceDown() });
    board.markTiles(selected, parts.seat?.hint);
    setMessage("whole", board.getTile(selected[selected.length - 1])?.whole);
    showTray(parts.tray ?? [], isSpent);
    showClocks();
}

/**
 * @param {import("./messages.js").Act} act
 * @param {boolean} hides
 */
function perform(act, hides = false) {
    addAct(act, hides);
    showSeat();
}

/** @param {number} id */
function tap(id) {
    const kind = board.getTile(id)?.kind;

    if (isFaceDown() || kind === "back" || kind === "stone")
        return;
    if (getPenalty() === 0) {
        board.dismissRefusal();
        playSound("select");
    }
    perform({ do: "tap", tile: id });
}

/** @param {number} slot */
function use(slot) {
    const item = parts.tray?.[slot];

    if (parts.race?.items && !isSpent(slot) && !isPaused())
        perform({ do: "use", slot }, Boolean(item?.usable && item.rearranges));
}

function getRivals() {
    return parts.standings?.racers.filter(({ own, done }) => !own && !done) ?? [];
}

function getPicked() {
    let picked = getRivals().find(racer => racer.picked)?.seat ?? THE_LEADER;

    for (const { act } of getPending()) {
        if (act.do === "aim")
            picked = act.seat;
    }
    return picked;
}

/** @param {number} seat */
function aim(seat) {
    if (isPlaying() && parts.race?.items) {
        const isRival = getRivals().some(racer => racer.seat === seat);

        perform({ do: "aim", seat: isRival && seat !== getPicked() ? seat : THE_LEADER });
    }
}

function aimAtNext() {
    const seats = getRivals().map(({ seat }) => seat);

    aim(seats[seats.indexOf(getPicked()) + 1] ?? THE_LEADER);
}

/** Does what the passing of time asks for. */
export function tickRace() {
    const { threat, wake } = parts.seat ?? {};

    if (!threat || getPending().some(({ act }) => act.do === "land"))
        warnedAt = performance.now();
    else if (getTime() >= threat.time && performance.now() - warnedAt >= LEAST_WARNING_MS)
        perform({ do: "land" }, Boolean(threat.hides));
    if (wake !== undefined && wake !== wokenFor && getTime() >= wake) {
        wokenFor = wake;
        report();
    }
    showClocks();
}

function layOut() {
    board.layOut();
    setTurned(board.getGeometry().turned);
}

/** @param {import("./messages.js").Race | null} race */
function begin(race) {
    setClasses(app, { items: race?.items, words: race?.words });
    if (race)
        showScene(race.scene);
    clearStrip();
    board.resetBoard(race);
    setTurned(board.getGeometry().turned);
}

/** @param {View} view */
export function updateRace(view) {
    const { race = parts.race, seat = parts.seat, tray = parts.tray } = view;
    const { standings = parts.standings } = view;

    if (seat?.threat?.time !== parts.seat?.threat?.time)
        warnedAt = performance.now();
    Object.assign(parts, { race, seat, tray, standings });
    if (view.race !== undefined)
        begin(view.race);
    for (const event of view.events ?? []) {
        if (event.type === "match")
            board.popPair(event);
        else if (event.type === "rearranged")
            board.showRearranging();
        else if (event.type === "refusal")
            board.showRefusal(event);
    }
    board.updateTiles(view.tiles ?? [], view.gone ?? []);
    if (view.clock !== undefined)
        showPause(view.clock);
    if (view.standings !== undefined) {
        setText(find("place"), standings?.place || "–");
        setText(find("pairs"), String(standings?.pairs ?? ""));
        showTrack(standings?.racers ?? [], race?.pairs ?? 1);
    }
    showSeat();
}

export function setUpRace() {
    setText(find("place-caption"), _("Place"));
    setText(find("time-caption"), _("Time"));
    setText(find("pairs-caption"), _("Pairs left"));
    find("board").setAttribute("aria-label", _("Board"));
    find("track").setAttribute("aria-label", _("Standings"));
    find("tray").setAttribute("aria-label", _("Items"));

    onPress(find("board"), button => tap(Number(button.dataset.id)),
            () => board.getGeometry().pans);
    onPress(find("tray"), button => use(Number(button.dataset.slot)));
    onPress(find("track"), button => aim(Number(button.dataset.seat)));
    bindKeys(() => isPlaying() && !isPaused(), {
        move: board.moveCursor, use, aim: aimAtNext,
        deselect: () => perform({ do: "deselect" }), ask: () => perform({ do: "ask" }),
    });
    new ResizeObserver(layOut).observe(arena);

    // Safari zooms on a pinch or a double tap, whatever touch-action says.
    for (const type of ["gesturestart", "contextmenu"])
        document.addEventListener(type, event => isPlaying() && event.preventDefault());
    arena.addEventListener("touchstart", event => {
        if (event.cancelable && !board.getGeometry().pans)
            event.preventDefault();
    }, { passive: false });
}
