// Every page works without this script, which keeps it up to date and saves a click.
"use strict";

const LEAST_PAUSE_MS = 1000;
const PAUSE_PER_ANSWER = 5; // a page that is slow to make is asked for less often

const main = document.querySelector("main");

// patch makes a node like its fresh twin, and keeps every element that it can,
// so that a click under way, the focus and scroll positions all survive.
function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (!(node instanceof Element)) {
    node.data = fresh.data;
    return;
  }
  if (node.matches("form")) {
    if (!node.matches(":focus-within, :active, .unapplied")) node.replaceWith(fresh);
    return;
  }
  for (const { name } of [...node.attributes]) if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);

  const wanted = new Set([...fresh.children].map((child) => child.id));
  for (const child of [...node.children]) if (child.id && !wanted.has(child.id)) child.remove();
  let old = node.firstChild;
  for (const child of [...fresh.childNodes]) {
    // Moving an element would blur it, so what stands before it goes.
    const twin = child.id && [...node.children].find(({ id }) => id === child.id);
    while (twin && old !== twin) old = discard(old);
    if (old?.nodeName === child.nodeName && old.id === child.id) {
      const next = old.nextSibling;
      patch(old, child);
      old = next;
    } else {
      node.insertBefore(child, old);
    }
  }
  while (old) old = discard(old);
}

function discard(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

async function refresh() {
  const headers = main.dataset.stamp ? { "If-None-Match": main.dataset.stamp } : {};
  const response = await fetch(location.href, { headers, cache: "no-store" });
  if (response.status === 304) return;
  if (response.status === 401 || response.redirected) return location.reload(); // a new secret, or a first sweep to name
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main[data-stamp]");
  if (!fresh) throw new Error(response.statusText);
  const copying = !getSelection().isCollapsed && !main.isEqualNode(fresh);
  document.getElementById("held").hidden = !copying;
  if (!copying) patch(main, fresh);
}

async function follow() {
  const started = performance.now();
  if (!document.hidden) {
    document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  }
  setTimeout(follow, Math.max(LEAST_PAUSE_MS, PAUSE_PER_ANSWER * (performance.now() - started)));
}

if (main.matches("[data-stamp]")) setTimeout(follow, LEAST_PAUSE_MS);

// Only a map has a y axis, and it has no lines: choosing one side clears the other.
function reconcile({ form, name, value }) {
  const { kind, x, y } = form.elements;
  if (!kind) return;
  const isMap = () => kind.value === "heatmap" || kind.value === "scatter";
  if (value && (name === "y" ? !isMap() : name === "by" ? isMap() : name === "x" && kind.value === "curve")) kind.value = "";
  if (kind.value === "curve") x.value = "";
  if (isMap() || (name === "y" && value)) form.querySelectorAll("[name=by]").forEach((by) => (by.value = ""));
  else if (kind.value || name === "by") y.value = "";
}

// A menu applies at once under the pointer. Under the keys, each of which changes it, it waits for Enter.
let byKeys = false;
addEventListener("pointerdown", () => (byKeys = false));
addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey } = event;
  byKeys = key !== "Enter";
  if (key === "Enter" && target.form && (ctrlKey || metaKey || target.matches(".unapplied select"))) {
    event.preventDefault();
    target.form.requestSubmit();
  }
});
addEventListener("input", ({ target }) => target.form.classList.add("unapplied"));
addEventListener("change", ({ target }) => {
  if (!target.matches("select, [type=checkbox]")) return;
  reconcile(target);
  if (!byKeys) target.form.requestSubmit();
});

// Leave what is empty out of the address.
addEventListener("formdata", ({ formData }) => {
  for (const name of new Set(formData.keys())) {
    const values = formData.getAll(name);
    formData.delete(name);
    for (const value of values) if (value !== "") formData.append(name, value);
  }
}, { capture: true });

// After Back or Forward a browser restores what was last typed, which led away from this page.
addEventListener("pageshow", () => {
  for (const form of document.forms) {
    form.reset();
    form.classList.remove("unapplied");
  }
});

// Sorting, paging and choosing load the page anew, and the reader keeps their place in it.
const scrollers = () => [...document.querySelectorAll(".scroll")];
function keepPlace() {
  const place = { path: location.pathname, focus: document.activeElement?.id, lefts: scrollers().map((box) => box.scrollLeft) };
  sessionStorage.setItem("place", JSON.stringify(place));
}
addEventListener("submit", keepPlace);
addEventListener("click", ({ target }) => target.closest("a[id]") && keepPlace());

const place = JSON.parse(sessionStorage.getItem("place"));
sessionStorage.removeItem("place");
if (place?.path === location.pathname) {
  const touch = matchMedia("(pointer: coarse)").matches; // where focus would raise a keyboard
  if (!touch) document.getElementById(place.focus)?.focus({ preventScroll: true });
  scrollers().forEach((box, i) => (box.scrollLeft = place.lefts[i] ?? 0));
}
