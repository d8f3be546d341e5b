//go:build unix

package main

import (
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"

	"tdsweep/pkg/testutil/testbrowser"
)

func TestDashboardInABrowser(t *testing.T) {
	t.Parallel()
	b := testbrowser.Open(t)
	s := newSite(t, "problem: {kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}\n"+
		"steps: [1e3, 1e4, 1e5]\nseeds: 1e6\ngrid: {beta: 0.9, gamma: [0.01, 0.1, 50], lambda: [0, 0.01, 0.1]}\n")
	s.do("run", "sweep.yaml", "name=first", "seeds=2")
	dashboard := s.start("dashboard", "--listen", "127.0.0.1:0")

	// Without a reload, the page shows a sweep start, grow and stop.
	b.Load(200, chromedp.Navigate(dashboard.await(`(http://\S+)\n`, 1)))
	b.Await(`$(".status").textContent == "done"`)
	run := s.start("run", "sweep.yaml", "name=live", "--threads", "1")
	b.Await(`$(".status").textContent == "running" && $$("#workers tbody tr").length == 1 &&
		(window.seen = $(".runs").textContent) != "0"`)
	b.Await(`$(".runs").textContent != window.seen`)
	run.signal(syscall.SIGINT)
	run.exits(exitInterrupted, "")
	b.Await(`$(".status").textContent == "stopped"`)

	type css = chromedp.CSS
	b.Load(200, chromedp.Click(css(".sweep a")))
	b.Await(`$("tr.best") && location.search == "?sweep=live"`)
	b.Load(200, chromedp.Click(css(`nav a[href^="/summary"]`)))
	b.Await(`$$("#summary tbody tr").length == 27`)
	b.Load(200, chromedp.SendKeys(css(`[name=where]`), "gamma<1\r"))
	b.Await(`$$("#summary tbody tr").length == 18`)

	// The filter carries over to the figure, and the choice of figure into the address.
	const drawn = `$("figure img").naturalWidth > 0 && $("figcaption").textContent`
	b.Load(200, chromedp.Click(css(`nav a[href^="/figure"]`)))
	b.Await(drawn + `.startsWith("mse against steps")`)
	b.Load(200, chromedp.SendKeys(css(`[name=kind]`), "h\r"))
	b.Await(drawn + `.startsWith("mse over") && location.search == "?sweep=live&where=gamma%3C1&kind=heatmap"`)

	b.Load(200, chromedp.Click(css(`nav a[href^="/sql"]`)))
	b.Load(200, chromedp.SetValue(css("textarea"), "SELECT '<b>' || count(*) FROM results WHERE sweep = 'first'"), chromedp.Click(css("#run")))
	b.Await(`$(".result td").textContent == "<b>54"`)

	dashboard.signal(syscall.SIGINT)
	dashboard.exits(exitComplete, "")
}
