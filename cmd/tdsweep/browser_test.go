//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A tab is a page in headless Chromium.
type tab struct {
	*testing.T
	ctx context.Context
}

// openTab starts a browser that can reach only loopback. Any message in its console fails the test.
func openTab(t *testing.T) tab {
	var path string
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" {
		t.Skip("no chromium on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, giveUp := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("in the console: %v", message)
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		giveUp()
		<-heard
	})
	return tab{t, ctx}
}

// load takes steps that end in a new page.
func (b tab) load(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if response, err := chromedp.RunResponse(b.ctx, steps...); err != nil || response.Status != 200 {
		b.Fatalf("got %+v, %v", response, err)
	}
}

// await waits until a JavaScript expression is true.
func (b tab) await(condition string) {
	b.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(time.Minute))); err != nil {
		text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.href + document.body.innerText"))
		b.Fatalf("%s: %v, at %s", condition, err, text)
	}
}

func TestDashboardInABrowser(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	s := newSite(t, "problem: {kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}\n"+
		"steps: [1e3, 1e4, 1e5]\nseeds: 1e6\ngrid: {beta: 0.9, gamma: [0.01, 0.1, 50], lambda: [0, 0.01, 0.1]}\n")
	s.do("run", "sweep.yaml", "name=first", "seeds=2")
	dashboard := s.start("dashboard", "--listen", "127.0.0.1:0")

	// Without a reload, the page shows a sweep start, grow and stop.
	b.load(chromedp.Navigate(dashboard.await(`(http://\S+)\n`, 1)))
	b.await(`document.querySelector(".status").textContent == "done"`)
	run := s.start("run", "sweep.yaml", "name=live", "--threads", "1")
	b.await(`document.querySelector(".status").textContent == "running" && document.querySelectorAll("#workers tbody tr").length == 1 &&
		(window.seen = document.querySelector(".runs").textContent) != "0"`)
	b.await(`document.querySelector(".runs").textContent != window.seen`)
	run.signal(syscall.SIGINT)
	run.exits(exitInterrupted, "")
	b.await(`document.querySelector(".status").textContent == "stopped"`)

	type css = chromedp.CSS
	b.load(chromedp.Evaluate[chromedp.Void](`document.querySelector(".sweep a").click()`)) // in one step, as a refresh replaces the link
	b.await(`document.querySelector("tr.best") && location.search == "?sweep=live"`)
	b.load(chromedp.Click(css(`nav a[href^="/summary"]`)))
	b.await(`document.querySelectorAll("#summary tbody tr").length == 27`)
	b.load(chromedp.SendKeys(css(`[name=where]`), "gamma<1\r"))
	b.await(`document.querySelectorAll("#summary tbody tr").length == 18`)

	// The filter carries over to the figure, and the choice of figure into the address.
	const drawn = `document.querySelector("figure img").naturalWidth > 0 && document.querySelector("figcaption").textContent`
	b.load(chromedp.Click(css(`nav a[href^="/figure"]`)))
	b.await(drawn + `.startsWith("mse against steps")`)
	b.load(chromedp.SendKeys(css(`[name=kind]`), "h"))
	b.await(drawn + `.startsWith("mse over") && location.search == "?sweep=live&where=gamma%3C1&kind=heatmap"`)

	b.load(chromedp.EmulateViewport(375, 700), chromedp.Reload())
	b.await(drawn + ` && document.querySelector("img").naturalWidth < 375 && document.documentElement.scrollWidth <= 375`)

	b.load(chromedp.Click(css(`nav a[href^="/sql"]`)))
	b.load(chromedp.SetValue(css("textarea"), "SELECT '<b>' || count(*) FROM results WHERE sweep = 'first'"), chromedp.Click(css("#run")))
	b.await(`document.querySelector("#result td").textContent == "<b>54"`)

	dashboard.signal(syscall.SIGINT)
	dashboard.exits(exitComplete, "")
}
