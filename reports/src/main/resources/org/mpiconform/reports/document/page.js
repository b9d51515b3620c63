"use strict";
// The address holds what is on show, so that it can be passed on: #ROW, or #filter=WORDS&differ=1.
(() => {
  const [filter, differ, shown, tools] = ["filter", "differ", "shown", "tools"].map((id) => document.getElementById(id));
  const rows = [...document.querySelectorAll(".matrix > tbody")];
  const texts = new Map();

  function textOf(row) {
    if (!texts.has(row)) {
      texts.set(row, (row.id + " " + row.textContent).toLowerCase());
    }
    return texts.get(row);
  }

  function applyFilter() {
    const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const row of rows) {
      row.hidden =
        (differ.checked && !row.classList.contains("differs")) || !words.every((word) => textOf(row).includes(word));
    }
    const left = rows.filter((row) => !row.hidden).length;
    shown.textContent = words.length || differ.checked ? left + " of " + rows.length + " rows" : "";
  }

  function setOpen(row, open) {
    row.classList.toggle("open", open);
    row.querySelector("a").setAttribute("aria-expanded", open);
  }

  function followAddress() {
    const fragment = location.hash.slice(1);
    const row = rows.find((each) => each.id === fragment);
    if (fragment.includes("=") || (row && row.hidden)) {
      const state = new URLSearchParams(fragment);
      filter.value = state.get("filter") || "";
      differ.checked = state.has("differ");
    }
    applyFilter();
    if (row) {
      setOpen(row, true);
      row.scrollIntoView();
    }
  }

  // The names of the libraries stay in view below the bar, whose height depends on how it wraps.
  function measureBar() {
    document.documentElement.style.setProperty("--bar", document.querySelector("header").offsetHeight + "px");
  }

  function filterChanged() {
    applyFilter();
    const state = new URLSearchParams({ filter: filter.value, ...(differ.checked && { differ: 1 }) });
    history.replaceState(null, "", "#" + state);
  }

  for (const row of rows) {
    setOpen(row, false);
    row.querySelector("a").addEventListener("click", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        setOpen(row, !row.classList.contains("open"));
        history.replaceState(null, "", "#" + row.id);
      }
    });
  }
  filter.addEventListener("input", filterChanged);
  differ.addEventListener("change", filterChanged);
  addEventListener("resize", measureBar);
  addEventListener("hashchange", followAddress);
  document.body.classList.add("scripted");
  tools.hidden = false;
  measureBar();
  followAddress();
})();
