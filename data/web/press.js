// Buttons that act as a finger lands, so that quick taps and two thumbs all count.

/** How long after a pointer has lifted its click may still come. */
const CLICK_MS = 700;

let pointerAt = -Infinity;

/**
 * Also acts on a click that no pointer caused, such as a screen reader's.
 * @param {HTMLElement} parent of the buttons
 * @param {(button: HTMLButtonElement) => void} act
 * @param {() => boolean} waitsForClick true while a touch may be the start of a pan
 */
export function onPress(parent, act, waitsForClick = () => false) {
    /** @param {Event} event */
    function actOn({ target }) {
        const button = target instanceof Element && target.closest("button");

        if (button)
            act(button);
    }

    parent.addEventListener("pointerdown", event => {
        if (event.button === 0 && !waitsForClick())
            actOn(event);
    });
    parent.addEventListener("click", event => {
        const isScripted = !event.isTrusted && event.detail === 0;

        if (waitsForClick() || isScripted || event.timeStamp - pointerAt > CLICK_MS)
            actOn(event);
    });
}

for (const type of ["pointerdown", "pointerup"]) {
    document.addEventListener(type, event => {
        pointerAt = event.timeStamp;
        document.body.classList.remove("keyboard");
    }, true);
}
document.addEventListener("keydown", ({ key, target }) => {
    pointerAt = -Infinity;
    // A phone has keys for typing a name, but needs no focus rings.
    if (key === "Tab" || !(target instanceof HTMLInputElement))
        document.body.classList.add("keyboard");
}, true);
