// Package testbrowser drives headless Chromium for the tests of the dashboard and the report.
package testbrowser

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// Alias is a name that the browser takes for 127.0.0.1, and treats as it would another machine's.
const Alias = "lab.test"

// A Tab is a page in the browser.
type Tab struct {
	*testing.T
	Browser context.Context
}

// A Step is something done in a tab.
type Step = chromedp.Action[chromedp.Void]

// Open starts a browser that can reach only loopback, or skips the test if there is none.
// Any message in its console fails the test, but for a status that Load checks.
func Open(t *testing.T) Tab {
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
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+Alias+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, giveUp := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !strings.Contains(message.Text, "the server responded with a status of 40") || strings.Contains(message.Text, "404") {
				t.Errorf("in the console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		giveUp()
		<-heard
	})
	return Tab{t, ctx}
}

// In gives the same tab to a subtest.
func (b Tab) In(t *testing.T) Tab { return Tab{t, b.Browser} }

// Do takes steps within the page.
func (b Tab) Do(steps ...Step) {
	b.Helper()
	if err := chromedp.Do(b.Browser, steps...); err != nil {
		b.Fatal(err)
	}
}

// Load takes steps that end in a new page, which comes with a status.
func (b Tab) Load(status int64, steps ...Step) {
	b.Helper()
	if response, err := chromedp.RunResponse(b.Browser, steps...); err != nil || response.Status != status {
		b.Fatalf("got %+v, %v; want status %d", response, err, status)
	}
}

// Await waits until a JavaScript expression is true, in this page or one that follows it.
// The expression may use $ for document.querySelector, and $$ for an array of all matches.
func (b Tab) Await(condition string) {
	b.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		holds, err := chromedp.Run(b.Browser, evaluate[bool](`document.readyState == "complete" && Boolean(`+condition+`)`))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			text, _ := chromedp.Run(b.Browser, evaluate[string]("location.href + document.body.innerText"))
			b.Fatalf("%s is not true (%v), at %s", condition, err, text)
		}
	}
}

// Script is the step of evaluating an expression, with $ and $$ as for Await.
func Script(expression string) Step { return evaluate[chromedp.Void]("void (" + expression + ")") }

func evaluate[T any](expression string) chromedp.Action[T] {
	return chromedp.Evaluate[T](`(($, $$) => ` + expression + `)(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`)
}
