/** Lets a double click count as one click, wherever its second half would start, cancel or confirm something. */
const CONTROL = "vaadin-button, a[href]";

/** Others, such as "Add a field" or a debugger's steps, are meant to be clicked in a row. */
const ACTS_ONCE = ".page-header *, [slot=footer], [slot=footer] *, vaadin-grid *, [theme~=primary]";

let first: Element | undefined;

window.addEventListener(
  "click",
  (click) => {
    const control = click
      .composedPath()
      .find((node): node is Element => node instanceof Element && node.matches(CONTROL));
    if (click.detail <= 1) {
      first = control;
    } else if (control !== first || control?.matches(ACTS_ONCE)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
  },
  { capture: true },
);
