// Node has events but no page, so the window, the element and the list of gamepads are stand-ins.
export const page = new EventTarget(), element = new EventTarget();
Object.assign(globalThis, { addEventListener: page.addEventListener.bind(page), document: { hasFocus: () => true }, Element: Function });
Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => [] } });

export const key = (code, down) => page.dispatchEvent(Object.assign(new Event(down ? "keydown" : "keyup"), { code }));
