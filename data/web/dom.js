// Shorthand for elements. Text only ever goes in as text.

/** @param {string} id of an element in index.html */
export function find(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
    const element = document.createElement(tag);

    element.className = className;
    element.append(...children);
    return element;
}

/**
 * Leaves equal text alone, so that a screen reader keeps its place.
 * @param {Element} element
 * @param {string | null | undefined} text
 */
export function setText(element, text) {
    if (element.textContent !== (text ?? ""))
        element.textContent = text ?? "";
}

/**
 * @param {Element} element
 * @param {Record<string, boolean | undefined>} classes
 */
export function setClasses(element, classes) {
    for (const [name, isSet] of Object.entries(classes))
        element.classList.toggle(name, Boolean(isSet));
}

/**
 * @param {ElementCSSInlineStyle} element
 * @param {Record<string, string | number>} variables CSS custom properties, without their dashes
 */
export function setVariables(element, variables) {
    for (const [name, value] of Object.entries(variables))
        element.style.setProperty(`--${name}`, String(value));
}

/**
 * Puts children in order. The one with the focus stays, since moving it would lose the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
    let next = parent.firstElementChild;

    for (const child of children) {
        if (child === next || child === document.activeElement)
            next = child.nextElementSibling;
        else
            parent.insertBefore(child, next);
    }
}

/** @param {Element} element whose changes so far should take effect before the next ones */
export function flushStyle(element) {
    element.getBoundingClientRect();
}
