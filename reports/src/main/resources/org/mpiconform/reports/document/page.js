"use strict";
// The address holds what is on show, so that it can be passed on: #ROW, or #filter=WORDS&differ=1&open=ROW.
(() => {
  const [filter, differ, shown, tools] = ["filter", "differ", "shown", "tools"].map((id) => document.getElementById(id));
  const rows = [...document.querySelectorAll(".matrix > tbody")];
  let current = null;

  // What a reader sees of a row: its first line, and its details if they are open. Programs are never searched.
  function textOf(row) {
    const open = row.classList.contains("open") ? row.querySelectorAll(".details div > :not(details)") : [];
    const parts = [...row.rows[0].cells, ...open].filter((part) => !part.matches("button") && !part.closest("details"));
    return (row.id + " " + parts.map((part) => part.textContent).join(" ")).toLowerCase();
  }

  // A word must start one of the text's, so that "hang" is not in "change". "gather" is in "MPI_Igather".
  function pattern(word) {
    return new RegExp("(^|[^a-z0-9]|mpi_i)" + word.replace(/[^a-z0-9]/g, "\\$&"));
  }

  function applyFilter() {
    const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean).map(pattern);
    for (const row of rows) {
      const text = words.length ? textOf(row) : "";
      row.hidden = (differ.checked && !row.classList.contains("differs")) || !words.every((word) => word.test(text));
    }
    const left = rows.filter((row) => !row.hidden).length;
    const filtered = words.length || differ.checked;
    shown.textContent = !filtered ? "" : left ? left + " of " + rows.length + " rows" : "No row matches.";
  }

  function setOpen(row, open) {
    row.classList.toggle("open", open);
    row.querySelector("a").setAttribute("aria-expanded", open);
    if (open && !row.querySelector("button")) {
      const details = row.querySelector(".details div");
      details.prepend(copyButton("Copy link", () => location.href.split("#")[0] + "#" + row.id));
      for (const listing of details.querySelectorAll("details > pre")) {
        listing.before(copyButton("Copy", () => listing.textContent));
      }
    }
  }

  function copyButton(label, text) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    button.addEventListener("click", () =>
      navigator.clipboard.writeText(text()).then(
        () => (button.textContent = "Copied"),
        () => (button.textContent = "The browser refused"),
      ),
    );
    return button;
  }

  function followAddress() {
    const fragment = location.hash.slice(1);
    const state = new URLSearchParams(fragment.includes("=") ? fragment : "");
    const row = rows.find((each) => each.id === (state.get("open") || fragment));
    if (row || fragment.includes("=")) {
      filter.value = state.get("filter") || "";
      differ.checked = state.has("differ");
    }
    if (row) {
      current = row;
      setOpen(row, true);
    }
    applyFilter();
    row?.scrollIntoView();
    // A browser would otherwise go back to where it was before a reload, when other rows were open.
    history.scrollRestoration = row ? "manual" : "auto";
  }

  function keepAddress() {
    const filtered = filter.value || differ.checked;
    const state = new URLSearchParams({
      filter: filter.value,
      ...(differ.checked && { differ: 1 }),
      ...(current && !current.hidden && { open: current.id }),
    });
    history.replaceState(null, "", "#" + (filtered ? state : current ? current.id : ""));
    history.scrollRestoration = current ? "manual" : "auto";
  }

  // The names of the libraries stay in view below the bar, whose height depends on how it wraps.
  function measureBar() {
    document.documentElement.style.setProperty("--bar", document.querySelector("header").offsetHeight + "px");
  }

  function filterChanged() {
    applyFilter();
    keepAddress();
  }

  for (const row of rows) {
    setOpen(row, false);
    row.querySelector("a").addEventListener("click", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        setOpen(row, !row.classList.contains("open"));
        current = row.classList.contains("open") ? row : null;
        keepAddress();
      }
    });
  }
  filter.addEventListener("input", filterChanged);
  differ.addEventListener("change", filterChanged);
  addEventListener("resize", measureBar);
  addEventListener("hashchange", followAddress);
  document.body.classList.add("scripted");
  tools.hidden = rows.length === 0;
  measureBar();
  followAddress();
})();
