// Light or dark: as the system has it, until the user chooses.

import { update } from "./state.js";

const KEY = "cardsmith-theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");

export const isDark = () => (localStorage.getItem(KEY) ?? (systemDark.matches ? "dark" : "light")) === "dark";

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  update({});
}

export function switchTheme() {
  localStorage.setItem(KEY, isDark() ? "light" : "dark");
  applyTheme();
}

systemDark.addEventListener("change", applyTheme);
