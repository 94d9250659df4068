/** Follows the system's light or dark setting until the user chooses one, which this browser then remembers. */
const STORAGE_KEY = "loadstone.color-scheme";
const system = window.matchMedia("(prefers-color-scheme: dark)");

function current(): string {
  return localStorage.getItem(STORAGE_KEY) ?? (system.matches ? "dark" : "light");
}

function apply(): void {
  document.documentElement.setAttribute("theme", current());
}

system.addEventListener("change", apply);
window.addEventListener("toggle-color-scheme", () => {
  localStorage.setItem(STORAGE_KEY, current() === "dark" ? "light" : "dark");
  apply();
});
apply();
