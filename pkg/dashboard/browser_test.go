package dashboard

import (
	"net"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tdsweep/pkg/testutil/testbrowser"
	"tdsweep/pkg/testutil/testsweep"
)

type css = chromedp.CSS

var script = testbrowser.Script

func named(name, gammas string) string {
	return "name: " + name + "\nproblem: {kind: two-state}\nsteps: [100, 300]\nseeds: 5\ngrid: {beta: 0.9, gamma: " + gammas + ", lambda: [0, 0.1]}"
}

// choose picks from a menu as the pointer would.
func choose(name, value string) testbrowser.Step {
	return script(`(dispatchEvent(new Event("pointerdown")), $("[name=` + name + `]").value = "` + value + `",
		["input", "change"].map(type => $("[name=` + name + `]").dispatchEvent(new Event(type, {bubbles: true}))))`)
}

// TestInABrowser shares one browser, which is slow to start.
func TestInABrowser(t *testing.T) {
	t.Parallel()
	tab := testbrowser.Open(t)
	for name, test := range map[string]func(testbrowser.Tab){
		"Back": goingBack, "Refresh": refreshing, "Keys": usingKeys, "SignIn": signingIn, "Phone": onAPhone,
	} {
		t.Run(name, func(t *testing.T) {
			b := tab.In(t)
			b.Do(chromedp.EmulateViewport(1000, 700))
			test(b)
		})
	}
}

// open serves a dashboard, and leaves its page before it stops.
func open(b testbrowser.Tab, c Config) *httptest.Server {
	server := serve(b.T, c).Server
	b.Cleanup(func() { b.Do(chromedp.Navigate("about:blank")) })
	return server
}

func goingBack(b testbrowser.Tab) {
	server := open(b, Config{DB: testsweep.New(b, named("few", "0.1"), named("many", "[0.1, 0.2, 0.4]"))})
	shows := func(sweep, where, rows string) {
		b.Helper()
		b.Await(`$("#sweep").value == "` + sweep + `" && $("#where").value == "` + where + `" && $("h1").textContent.startsWith("` + sweep + `") &&
			$$("#summary tbody tr").length == ` + rows + ` && $("#download").search == location.search && !$(".unapplied")`)
	}
	b.Load(200, chromedp.Navigate(server.URL+"/summary"))
	shows("many", "", "12")
	b.Load(200, choose("sweep", "few"))
	b.Load(200, chromedp.SendKeys(css("#where"), "lambda=0\r"))
	shows("few", "lambda=0", "2")
	b.Do(script("history.back()"))
	shows("few", "", "4")
	b.Do(script("history.back()"))
	shows("many", "", "12")
	b.Do(script("history.forward()"))
	shows("few", "", "4")

	b.Load(200, chromedp.Navigate(server.URL+"/sql"+sql("SELECT 1")))
	b.Load(200, chromedp.SetValue(css("#q"), "SELECT 2"), chromedp.Click(css("#run")))
	b.Await(`$(".result td").textContent != "1"`)
	b.Do(script("history.back()"))
	b.Await(`$(".result td").textContent == "1" && $("#q").value == "SELECT 1" && $(".download").search == "?q=SELECT+1"`)
}

func refreshing(b testbrowser.Tab) {
	db := testsweep.New(b)
	server := open(b, Config{DB: db})
	run := func(name, gammas string) { testsweep.Finish(b, db, testsweep.Submit(b, db, named(name, gammas))) }

	// A page takes the first sweep that there is, and stays with it.
	b.Load(200, chromedp.Navigate(server.URL+"/summary"))
	run("first", "0.1")
	b.Await(`location.search == "?sweep=first" && $$("#summary tbody tr").length == 4`)
	b.Do(script(`($("#sort-gamma").focus(), $("#table").scrollLeft = 120)`))
	run("first", "0.2")
	run("second", "0.1")
	b.Await(`$$("#sweep option").length == 2 && $("h1").textContent == "first" && $$("#summary tbody tr").length == 8`)
	b.Await(`document.activeElement.id == "sort-gamma" && $("#table").scrollLeft == 120`)

	b.Do(script(`getSelection().selectAllChildren($("#summary tbody tr"))`))
	run("first", "0.3")
	b.Await(`!$("#held").hidden && $$("#summary tbody tr").length == 8 && getSelection().toString().includes("two-state")`)
	b.Do(script(`getSelection().empty()`))
	b.Await(`$("#held").hidden && $$("#summary tbody tr").length == 12`)

	// A refresh comes between the press and the release of a click.
	box, err := chromedp.Run(b.Browser, chromedp.Evaluate[[]float64](`(r => [r.x + 8, r.y + 8])(document.querySelector("#sort-runs").getClientRects()[0])`))
	testsweep.Must(b, err)
	mouse := func(event input.DispatchMouseEventType) testbrowser.Step {
		return chromedp.MouseEvent(event, box[0], box[1], chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	b.Do(mouse("mousePressed"))
	run("first", "0.4")
	b.Await(`$$("#summary tbody tr").length == 16`)
	b.Load(200, mouse("mouseReleased"))
	b.Await(`$("th[aria-sort]").id == "column-runs" && $("#table").scrollLeft == 120`)
}

func usingKeys(b testbrowser.Tab) {
	server := open(b, Config{DB: testsweep.New(b, named("test", "0.1"))})
	b.Load(200, chromedp.Navigate(server.URL+"/best"))
	b.Do(chromedp.Focus(css("[name=metric]")), chromedp.KeyEvent(kb.ArrowDown+kb.ArrowDown))
	b.Await(`$(".unapplied [name=metric]").selectedIndex == 2 && location.search == "?sweep=test"`)
	b.Load(200, chromedp.KeyEvent(kb.Enter))
	b.Await(`document.activeElement.selectedIndex == 2 && location.search == "?sweep=test&metric=" + document.activeElement.value`)
}

func signingIn(b testbrowser.Tab) {
	const chosen = "a+b/c=d&e#f %41 secret"
	db := testsweep.New(b, named("test", "0.1"))
	b.Load(401, chromedp.Navigate(open(b, Config{DB: db, Secret: chosen}).URL+"/best?metric=msve"))
	b.Await(`!$("[role=alert]") && getComputedStyle($("form")).display == "flex"`)
	b.Load(401, chromedp.SendKeys(css("[name=secret]"), "a guess\r"))
	b.Await(`$("[role=alert]").textContent == "That secret is wrong."`)
	b.Load(200, chromedp.SendKeys(css("[name=secret]"), chosen+"\r"))
	b.Await(`$("tr.best") && location.search == "?metric=msve&sweep=test"`)

	// The link of a dashboard on every interface, though this one listens on loopback alone.
	secret, link, err := Access(&net.TCPAddr{IP: net.IPv4zero, Port: 1}, "")
	testsweep.Must(b, err)
	address, err := url.Parse(link)
	testsweep.Must(b, err)
	address.Host = strings.Replace(open(b, Config{DB: db, Secret: secret}).Listener.Addr().String(), "127.0.0.1", testbrowser.Alias, 1)
	b.Load(200, chromedp.Navigate(address.String()))
	b.Await(`location.search == "" && $(".sweep")`)
	b.Load(200, chromedp.Click(css(".sweep a")))
	b.Await(`$("tr.best")`)
}

func onAPhone(b testbrowser.Tab) {
	server := open(b, Config{DB: testsweep.New(b, named("test", "[0.1, 0.2]"))})
	const fits = ` && document.documentElement.scrollWidth <= 375`
	b.Load(200, chromedp.EmulateViewport(375, 700), chromedp.Navigate(server.URL+"/best"))
	b.Await(`$("tr.best .verdict").innerText == "best" && $("tr.best .verdict").checkVisibility() && $("tr.best .verdict").getBoundingClientRect().right < 375` + fits)
	b.Load(200, chromedp.Navigate(server.URL+"/figure"))
	b.Await(`$("figure img").naturalWidth > 0 && $("figure img").naturalWidth < 375` + fits)
}
