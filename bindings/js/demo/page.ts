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

/** A control that kept the focus after a click would take the game's keys. One reached with Tab keeps it. */
export function keepKeysFor(canvas: HTMLElement): void {
  addEventListener("click", ({ detail }) => {
    if (detail > 0 && !document.activeElement?.matches("[type=text], [type=search]")) canvas.focus();
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) canvas.focus();
  });
}

/** Hands over each file that is dropped on the page, and returns a function that asks for one. */
export function takeFiles(open: (file: File) => Promise<void>): (accept: string) => void {
  const picker = element("picker") as HTMLInputElement;
  async function openAll(files: File[]): Promise<void> {
    for (const file of files) await open(file).catch(report);
  }
  picker.addEventListener("change", () => {
    void openAll([...(picker.files ?? [])]);
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void openAll([...event.dataTransfer.files]);
    });
  }
  return (accept) => Object.assign(picker, { accept }).click();
}
