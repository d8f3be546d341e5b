package dashboard

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httptrace"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
)

const (
	markup = `=<script>alert("x")</script>`
	spec   = `
name: '` + markup + `'
problem: {name: '` + markup + `', kind: two-state}
steps: [100, 300]
seeds: 3
grid: {label: '` + markup + `', beta: 0.9, gamma: {from: 0.01, to: 100, count: 20, scale: log}, lambda: [0, 0.01, 0.1]}`
	endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n) "
)

type browser struct {
	*testing.T
	*httptest.Server
}

func serve(t *testing.T, c Config) browser {
	dashboard := New(c)
	t.Cleanup(func() { testsweep.Must(t, dashboard.Close()) })
	server := httptest.NewServer(dashboard)
	t.Cleanup(server.Close)
	server.Client().Jar, _ = cookiejar.New(nil)
	return browser{t, server}
}

// get fetches a path, with headers in pairs, and checks the status.
func (b browser) get(path string, status int, headers ...string) string {
	b.Helper()
	request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, b.URL+path, nil)
	testsweep.Must(b, err)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	response, err := b.Client().Do(request)
	testsweep.Must(b, err)
	body, err := io.ReadAll(response.Body)
	testsweep.Must(b, err)
	testsweep.Must(b, response.Body.Close())
	if response.StatusCode != status {
		b.Errorf("%s: status %d, want %d: %.3000s", path, response.StatusCode, status, body)
	}
	return string(body)
}

func (b browser) shows(path string, status int, want string, headers ...string) {
	b.Helper()
	if body := html.UnescapeString(b.get(path, status, headers...)); !strings.Contains(body, want) {
		b.Errorf("%s: no %q in %.3000s", path, want, body)
	}
}

func sql(query string) string { return "?q=" + url.QueryEscape(query) }

func TestUsersTextStaysText(t *testing.T) {
	b := serve(t, Config{DB: testsweep.New(t, spec)})
	for _, path := range []string{"/", "/best", "/summary", "/figure", "/report.html", "/sql" + sql("SELECT label AS '"+markup+"' FROM summary -- </textarea>")} {
		if body := b.get(path, 200); strings.Contains(body, "<script>") || strings.Contains(body, "-- </textarea>") || !strings.Contains(html.UnescapeString(body), markup) {
			t.Errorf("%s: %.3000s", path, body)
		}
	}
	for parameter, status := range map[string]int{"sweep": 400, "where": 400, "width": 400, "band": 400, "metric": 200, "x": 200, "by": 200, "title": 200} {
		if body := b.get("/figure?"+parameter+"="+url.QueryEscape("x"+markup), status); strings.Contains(body, "<script>") {
			t.Errorf("%s: %.3000s", parameter, body)
		}
	}
	rows, err := csv.NewReader(strings.NewReader(b.get("/summary.csv", 200))).ReadAll()
	if err != nil || len(rows) != 121 || rows[1][0] != "'"+markup {
		t.Errorf("%d rows (%v), starting %q", len(rows), err, rows[:2])
	}
}

func TestSummarySortsFiltersAndPages(t *testing.T) {
	b := serve(t, Config{DB: testsweep.New(t, spec)})
	gammaCell, next := regexp.MustCompile(`<tr>(?:<td>[^<]*</td>){4}<td>([^<]*)`), regexp.MustCompile(`rel="next" href="([^"]*)"`)
	var gammas []float64
	for path := []string{"", "/summary?sort=gamma&order=desc&where=lambda>0"}; path != nil; {
		body := b.get(html.UnescapeString(path[1]), 200)
		for _, cell := range gammaCell.FindAllStringSubmatch(body, -1) {
			gamma, err := strconv.ParseFloat(cell[1], 64)
			testsweep.Must(t, err)
			gammas = append(gammas, gamma)
		}
		path = next.FindStringSubmatch(body)
	}
	if slices.Reverse(gammas); len(gammas) != 80 || !slices.IsSorted(gammas) {
		t.Errorf("the pages hold %v", gammas)
	}
	b.shows("/summary?page=99999", 200, "Rows 101 to 120 of 120")
	b.shows("/summary?sort=mse%3BDROP", 200, `<input type="hidden" name="sort" value="">`)
	b.shows("/summary?where=beta=0.5", 400, "its values of beta are 0.9")
}

func TestDownloadsHoldWhatIsOnScreen(t *testing.T) {
	b := serve(t, Config{DB: testsweep.New(t, named("my/sweep", "[0.1, 0.2]"))})
	page := html.UnescapeString(b.get("/summary?where=lambda>0&where=gamma=0.1", 200))
	if !strings.Contains(page, `value="lambda>0 and gamma=0.1"`) || !strings.Contains(page, "Rows 1 to 2 of 2") {
		t.Errorf("the page is %s", page)
	}
	link := regexp.MustCompile(`id="download" href="([^"]*)"`).FindStringSubmatch(page)[1]
	if rows := b.get(link, 200); strings.Count(rows, "\n") != 3 {
		t.Errorf("the download is %s", rows)
	}
	for path, want := range map[string]string{
		link: "my-sweep-summary-lambda-gt-0-and-gamma-0.1.csv", "/report.html?metric=msve": "my-sweep-report-msve.html",
		"/figure.svg?kind=curve": "my-sweep-curve.svg", "/sql.csv" + sql("SELECT gamma, mse FROM summary"): "query-gamma-mse.csv",
	} {
		response, err := b.Client().Head(b.URL + path)
		testsweep.Must(t, err)
		if got := response.Header.Get("Content-Disposition"); response.Body.Close() != nil || got != "attachment; filename="+want {
			t.Errorf("%s is sent as %q, want %s", path, got, want)
		}
	}
	b.shows("/sql.csv"+sql("SELECT gama"), 400, `<a id="back" href="/sql?q=SELECT+gama">`)
}

func TestChoicesThatASweepLacksAreLeftOut(t *testing.T) {
	b := serve(t, Config{DB: testsweep.New(t, named("test", "[0.1, 0.2]"))})
	for path, want := range map[string]string{
		"/best?metric=mse_exact":                   "Shown without metric=mse_exact: these configurations have no mse_exact",
		"/summary?sort=nothing&order=desc":         "Shown without sort=nothing",
		"/figure?panels=features.dim&kind=curve":   "Shown without panels=features.dim: unknown axis",
		"/figure?by=features.dim&metric=mse_exact": "Shown without by=features.dim and metric=mse_exact",
	} {
		b.shows(path, 200, want)
		if page := b.get(path, 200); strings.Contains(page, "metric=mse_exact&amp;") || strings.Contains(page, "selected>features.dim") {
			t.Errorf("%s keeps the choice in a link or a menu: %.3000s", path, page)
		}
	}
}

func TestRankingsAndFiguresTakeTheCommandsChoices(t *testing.T) {
	b := serve(t, Config{DB: testsweep.New(t, named("test", "[0.1, 0.2, 0.4]"))})
	const choices = "?sweep=test&by=lambda&over=steps&metric=rmsve"
	if page := b.get("/best"+choices, 200); strings.Count(page, `<tr class=`) != 2 || !strings.Contains(page, `href="/best.tex?by=lambda&amp;metric=rmsve&amp;over=steps&amp;sweep=test"`) {
		t.Errorf("the page is %s", page)
	}
	b.shows("/best.tex"+choices, 200, `\toprule`)
	b.shows("/best.md"+choices, 200, "| rmsve")
	b.shows("/figure"+choices+"&x=gamma", 200, "rmsve (mean over steps) against gamma (step size), a line for each lambda")
	svg := b.get("/figure.svg?panels=lambda&width=3.25&title=Mine&subtitle=none&ylim=0,70", 200)
	if !strings.Contains(svg, `width="234pt"`) || !strings.Contains(svg, ">Mine<") || !strings.Contains(svg, ">λ = 0.1<") || !strings.Contains(svg, ">60<") || strings.Contains(svg, "seeds") {
		t.Errorf("the figure is %.3000s", svg)
	}
}

func TestOverridesAndOldProblemsDoNotTakeOver(t *testing.T) {
	const spec = "problem: {name: mine, kind: two-state, rewards: [1, %s]}\nseeds: 10\nsteps: 100\ngrid: {beta: 0.9, gamma: [0.001, 0.002]}"
	corrected := fmt.Sprintf(spec, "30")
	db := testsweep.New(t, fmt.Sprintf(spec, "2"), corrected)
	testsweep.Finish(t, db, testsweep.Submit(t, db, corrected, "gamma=0.1", "seeds=3", "steps=100,2000")) // with far less error
	b := serve(t, Config{DB: db})
	gammas := regexp.MustCompile(`<td>(0\.001|0\.002|0\.1)</td>`)
	for path, want := range map[string]string{
		"/summary?where=steps=100": "0.002 0.001 0.1", "/summary?where=superseded=1": "0.002 0.001", "/best": "0.002", "/report.html": "0.002",
	} {
		var got []string
		for _, cell := range gammas.FindAllStringSubmatch(b.get(path, 200), -1) {
			got = append(got, cell[1])
		}
		if all := strings.Join(slices.Compact(got), " "); !strings.HasPrefix(all, want) || strings.Count(all, "0.002") != 1 {
			t.Errorf("%s lists the step sizes %s, want %s", path, all, want)
		}
	}
	for _, path := range []string{"/figure", "/report.html"} {
		b.shows(path, 200, "mse against gamma (step size). Fixed: steps=100.")
	}
}

func TestAReplacedDatabaseIsNoticed(t *testing.T) {
	old, other := testsweep.New(t, named("old", "0.1")), testsweep.New(t, named("new", "0.1"))
	b := serve(t, Config{DB: old})
	b.shows("/summary", 200, ">old</h1>")
	testsweep.Must(t, os.Remove(old.Path()))
	for _, path := range []string{"/", "/summary?sweep=old", "/summary.csv"} {
		b.shows(path, 400, "has been deleted or moved")
	}
	testsweep.Must(t, errors.Join(other.Close(), os.Rename(other.Path(), old.Path())))
	b.shows("/summary", 200, ">new</h1>")
	b.shows("/summary?sweep=old", 400, "has been replaced")
}

func TestProgressWithNoWorker(t *testing.T) {
	db := testsweep.New(t)
	testsweep.Submit(t, db, named("test", "[0.1, 0.2]"), "seeds=40", "race=true")
	testsweep.Must(t, errors.Join(db.Lead(store.Coordinator{PID: os.Getpid(), ServesAll: true}), db.Heartbeat(nil)))
	page := serve(t, Config{DB: db}).get("/", 200)
	if !strings.Contains(page, "waiting for a worker") || !strings.Contains(page, "round 1 of 3") || strings.Contains(page, ">running") || strings.Contains(page, "time left") {
		t.Errorf("the page is %s", page)
	}
}

func TestPagesBeforeThereAreResults(t *testing.T) {
	db := testsweep.New(t)
	b := serve(t, Config{DB: db})
	for _, path := range []string{"/", "/best", "/summary", "/figure"} {
		b.shows(path, 200, "tdsweep run SPEC")
	}
	submission := testsweep.Submit(t, db, spec)
	for _, path := range []string{"/best", "/summary", "/figure"} {
		b.shows(path, 200, "has no results yet")
	}
	stamp := html.UnescapeString(regexp.MustCompile(`data-stamp="([^"]+)"`).FindStringSubmatch(b.get("/best", 200))[1])
	b.get("/best", 304, "If-None-Match", stamp)
	testsweep.Finish(t, db, submission)
	b.shows("/best", 200, "against the best", "If-None-Match", stamp)
}

func TestConsoleOnlyReadsAndHasLimits(t *testing.T) {
	db := testsweep.New(t, spec)
	b := serve(t, Config{DB: db, Deadline: time.Minute})
	b.shows("/sql?q=SELECT+1;SELECT+42", 200, "<td>42</td>")
	b.shows("/sql"+sql("DELETE FROM runs"), 400, "can only read")
	for _, want := range []string{"<td>41</td>", "<td>42</td>", "&skip=1"} {
		b.shows("/sql"+sql("SELECT 41; SELECT 42"), 200, want)
	}
	if rows := b.get("/sql.csv"+sql("SELECT 41 AS a; SELECT 42 AS b; SELECT 43")+"&skip=1", 200); rows != "b\n42\n" {
		t.Errorf("the second statement gives %q", rows)
	}
	b.shows("/sql"+sql("SELECT gama FROM summary"), 400, "gamma")
	b.shows("/sql"+sql(`SELECT * FROM summary WHERE "lamda" = 0`), 400, "lambda")
	b.shows("/sql.csv"+sql("SELECT count(*) AS n FROM results; -- all"), 200, "n\n360\n")
	b.shows("/sql"+sql(endless+"SELECT i FROM n"), 200, "Only the first rows are shown: 1000")
	b.shows("/sql.csv"+sql(endless+"SELECT i FROM n"), 400, "tdsweep export")
	if body := b.get("/sql"+sql("SELECT zeroblob(1e6), hex(zeroblob(1e6))"), 200); len(body) > 20_000 {
		t.Errorf("two long cells make a page of %d bytes", len(body))
	}
	serve(t, Config{DB: db, Deadline: 50 * time.Millisecond}).shows("/sql"+sql(endless+"SELECT count(*) FROM n"), 400, "deadline")
}

func TestAnEndlessQueryDoesNotHoldUpASweep(t *testing.T) {
	db := testsweep.New(t, spec)
	b := serve(t, Config{DB: db, Deadline: time.Hour})
	sent, ended := make(chan struct{}), make(chan struct{})
	ctx, abandon := context.WithCancel(httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{
		WroteRequest: func(httptrace.WroteRequestInfo) { close(sent) },
	}))
	defer abandon()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, b.URL+"/sql"+sql(endless+"SELECT count(*) FROM n, results"), nil)
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(ended)
		if response, err := b.Client().Do(request); err == nil {
			t.Error("the query ended: ", response.Status, response.Body.Close())
		}
	}()
	<-sent
	b.get("/", 200)
	testsweep.Finish(t, db, testsweep.Submit(t, db, strings.Replace(spec, "seeds: 3", "seeds: 5", 1)))
	b.shows("/", 200, ">600<")
	abandon() // the server closes only if this ends the query
	<-ended
}

func TestOnlyLoopbackNamesAreAnswered(t *testing.T) {
	b := serve(t, Config{DB: testsweep.New(t)})
	for host, status := range map[string]int{
		"localhost:9000": 200, "LOCALHOST": 200, "127.0.0.1:1": 200, "[::1]:8421": 200,
		"example.test": 403, "localhost.example.test:8421": 403, "127.0.0.1.example.test": 403,
	} {
		b.get("/", status, "Host", host)
	}
	b.get("/sql.csv"+sql("SELECT 1"), 403, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "script")
	b.get("/", 200, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
}

func TestSecret(t *testing.T) {
	secret, link, err := Access(&net.TCPAddr{IP: net.IPv4zero, Port: 1}, "") // nothing listens there
	if err != nil || len(secret) < minSecretLength || !strings.HasSuffix(link, ":1/?secret="+secret) {
		t.Fatalf("got %q, %q, %v", secret, link, err)
	}
	loopback := &net.TCPAddr{IP: net.IPv6loopback, Port: 1}
	for _, chosen := range []string{"", secret} {
		if got, link, err := Access(loopback, chosen); got != chosen || link != "http://[::1]:1/" || err != nil {
			t.Errorf("with %q: got %q, %q, %v", chosen, got, link, err)
		}
	}
	if _, _, err := Access(loopback, "short"); err == nil {
		t.Error("a short secret is accepted")
	}

	b := serve(t, Config{DB: testsweep.New(t), Secret: secret})
	for _, path := range []string{"/", "/?secret=", "/?secret=wrong", "/sql.csv" + sql("SELECT 1")} {
		b.get(path, 401)
	}
	if body := b.get("/sql"+sql("SELECT 6*7")+"&secret="+secret, 200); strings.Contains(body, secret) || !strings.Contains(body, "<td>42</td>") {
		t.Errorf("after the secret: %s", body)
	}
	b.get("/", 200)
	b.shows("/?secret=wrong", 401, "That secret is wrong")
	serve(t, Config{DB: testsweep.New(t), Secret: "pasted+as/it+was+made="}).get("/?secret=pasted+as/it+was+made=", 200)
}
