// Every page works without this script, which keeps it up to date and saves a click.
"use strict";

const LEAST_PAUSE_MS = 1000;
const PAUSE_PER_ANSWER = 5; // a page that is slow to make is asked for less often

async function refresh() {
  const live = document.getElementById("live");
  const headers = live.dataset.stamp ? { "If-None-Match": live.dataset.stamp } : {};
  const response = await fetch(location.href, { headers, cache: "no-store" });
  if (response.status === 304) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live");
  if (!fresh) throw new Error(response.statusText);
  if (!getSelection().isCollapsed) return; // someone is copying
  live.dataset.stamp = fresh.dataset.stamp;
  if (fresh.innerHTML === live.innerHTML) return;
  const scrolled = [...live.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  if (fresh.querySelector("img")) fresh.style.minHeight = `${live.offsetHeight}px`; // no jump while a figure decodes
  live.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((box, i) => (box.scrollLeft = scrolled[i] ?? 0));
}

async function follow() {
  const started = performance.now();
  if (!document.hidden) {
    document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  }
  setTimeout(follow, Math.max(LEAST_PAUSE_MS, PAUSE_PER_ANSWER * (performance.now() - started)));
}

if (document.getElementById("live")) setTimeout(follow, LEAST_PAUSE_MS);

// Only a heatmap has a y axis, and it has no lines: choosing one side clears the other.
function reconcile(changed) {
  const { kind, x, y, by } = changed.form.elements;
  if (!kind) return;
  if (changed === y && y.value) kind.value = "heatmap";
  if (kind.value === "heatmap" && changed === by) kind.value = "";
  if (kind.value === "curve" && changed === x) kind.value = "";
  if (kind.value === "curve") x.value = "";
  (kind.value === "heatmap" ? by : y).value = "";
}

for (const form of document.forms) {
  form.addEventListener("change", ({ target }) => {
    if (!target.matches("select")) return;
    reconcile(target);
    form.requestSubmit();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  // Leave what is empty out of the address.
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
  });
}
