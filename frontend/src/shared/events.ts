/** Tells the server-side component, which listens on the element itself. */
export function emit(element: HTMLElement, type: string, detail: Record<string, string> = {}): void {
  element.dispatchEvent(new CustomEvent(type, { detail }));
}
