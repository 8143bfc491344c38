// The keyboard during a race.

/**
 * @typedef {{move: (step: import("./messages.js").Spot) => void, use: (slot: number) => void,
 *     deselect: () => void, ask: () => void, aim: () => void}} Commands
 */

/** @type {Record<string, import("./messages.js").Spot | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {KeyboardEvent} event
 * @param {Commands} commands
 * @returns {(() => void) | undefined}
 */
function findCommand({ key, code }, commands) {
    // The key's place stands in where the layout has no Latin letter or digit on it.
    const sign = /^[a-z\d]$/iu.test(key) ? key.toUpperCase() : code.replace(/^(?:Key|Digit)/u, "");
    const step = STEPS[key];

    if (step)
        return () => commands.move(step);
    if (/^[1-4]$/u.test(sign))
        return () => commands.use(Number(sign) - 1);
    return { Escape: commands.deselect, I: commands.ask, T: commands.aim }[sign];
}

/**
 * Space and Enter need nothing here, since they click the button that has the focus.
 * @param {() => boolean} isActive
 * @param {Commands} commands
 */
export function bindKeys(isActive, commands) {
    document.addEventListener("keydown", event => {
        if (!isActive() || event.ctrlKey || event.altKey || event.metaKey)
            return;

        const command = findCommand(event, commands);

        if (command || (event.repeat && event.key === "Enter"))
            event.preventDefault();
        if (!event.repeat || STEPS[event.key])
            command?.();
    });
}
