export const element = (id: string) => document.getElementById(id) as HTMLElement;

export function add<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, members?: Partial<HTMLElementTagNameMap[Tag]>): HTMLElementTagNameMap[Tag] {
  const child = parent.appendChild(document.createElement(tag));
  Object.assign(child, members);
  return child;
}

let clearing: number | undefined;

/** Shows news for a moment, or an error for long enough to read it. */
export function report(news: unknown): void {
  const message = element("message"), isFault = news instanceof Error;
  message.textContent = isFault ? news.message : String(news);
  message.classList.toggle("fault", isFault);
  clearTimeout(clearing);
  clearing = setTimeout(() => message.replaceChildren(), isFault ? 15_000 : 4000);
}

export function clearFault(): void {
  if (element("message").matches(".fault")) element("message").replaceChildren();
}

/** Gives the answer that is chosen, or "" for none. */
export function ask(question: string, answers: readonly string[]): Promise<string> {
  const dialog = add(document.body, "dialog", { className: "card" });
  add(dialog, "p", { textContent: question });
  const form = add(dialog, "form", { method: "dialog", className: "chips" });
  for (const value of [...answers, ""]) add(form, "button", { value, textContent: value || "Cancel" });
  document.exitPointerLock?.();
  dialog.showModal();
  return new Promise((answered) => dialog.addEventListener("close", () => {
    dialog.remove();
    answered(dialog.returnValue);
  }));
}

export const isTyping = () => document.activeElement?.matches("[type=text], [type=search]") ?? false;

/** A control that kept the focus after a press would take the game's keys. One reached with Tab keeps it. */
export function keepKeysFor(canvas: HTMLElement): void {
  const giveBack = () => isTyping() || canvas.focus();
  // A press that is dragged off its button makes no click, and a click on a label moves the focus after the press.
  addEventListener("mouseup", giveBack);
  addEventListener("click", ({ detail }) => detail > 0 && giveBack());
  // A touch on the game's controls does not move the focus, and a field is entered only when it loses that.
  addEventListener("pointerdown", ({ target }) => (target as Element).matches?.("canvas, .bearing-button") && canvas.focus(), true);
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) canvas.focus();
  });
}
