package main

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tdsweep/coordinator"
	"tdsweep/pkg/store"
	"tdsweep/worker"
)

const defaultMetricsPort = 7423

// A reading is a counter if its name ends in _total, and otherwise a gauge.
type reading struct {
	name, help string
	value      float64
}

func coordinatorMetrics(s coordinator.Stats, db *store.DB) []reading {
	metrics := []reading{
		{"workers", "Workers heard from within a lease.", float64(s.Workers)},
		{"threads", "Threads of those workers.", float64(s.Threads)},
		{"sweeps", "Sweeps being served.", float64(s.Sweeps)},
		{"jobs_queued", "Jobs offered and not yet claimed.", float64(s.Offered)},
		{"jobs_running", "Jobs that workers hold.", float64(s.Running)},
		{"unstored_bytes", "Results waiting for SQLite.", float64(s.UnstoredBytes)},
		{"jobs_stored_total", "Jobs whose results were stored.", float64(s.Jobs)},
		{"runs_stored_total", "Runs stored.", float64(s.Runs)},
		{"jobs_retried_total", "Attempts that failed, or lost their worker, and were repeated.", float64(s.JobsRetried)},
		{"jobs_failed_total", "Jobs given up.", float64(s.JobsFailed)},
		{"jobs_copied_total", "Lagging jobs that an idle thread ran too.", float64(s.JobsCopied)},
		{"states_saved_total", "States of long jobs that were stored.", float64(s.StatesSaved)},
		{"workers_lost_total", "Workers that went silent for a lease.", float64(s.WorkersLost)},
		{"storing_seconds_total", "Time spent storing results. A rate near 1 means that SQLite is the limit.", s.Storing.Seconds()},
	}
	sweeps, err := db.Sweeps()
	if err != nil {
		return metrics
	}
	var left float64
	for _, sweep := range sweeps {
		if sweep.Running() {
			left += max(0, sweep.Planned.Seconds-sweep.Finished.Seconds)
		}
	}
	return append(metrics, reading{"work_left_seconds", "Estimated time that one thread would need for the running sweeps.", left})
}

func workerMetrics(s worker.Stats) []reading {
	return []reading{
		{"worker_threads", "Jobs that this worker can run at once.", float64(s.Threads)},
		{"worker_busy_threads", "Jobs that it is computing.", float64(s.Busy)},
		{"worker_jobs_done_total", "Jobs whose results it delivered.", float64(s.Done)},
		{"worker_jobs_failed_total", "Jobs that failed on it.", float64(s.Failed)},
		{"worker_computing_seconds_total", "Time spent on finished jobs, over all threads.", s.Computed.Seconds()},
	}
}

// snapshot collects the metrics that it returns at the time of each scrape.
type snapshot func() []reading

func (snapshot) Describe(chan<- *prometheus.Desc) {}

func (s snapshot) Collect(out chan<- prometheus.Metric) {
	for _, m := range s() {
		kind := prometheus.GaugeValue
		if strings.HasSuffix(m.name, "_total") {
			kind = prometheus.CounterValue
		}
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("tdsweep_"+m.name, m.help, nil, nil), kind, m.value)
	}
}

// serveMetrics does nothing without --metrics. The page needs no secret, so it holds only counts.
func serveMetrics(n node, health func() error, metrics snapshot) (stop func(), err error) {
	if n.metrics == nil {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", n.metrics.String())
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --metrics", err)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(metrics, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ok")
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 5 * time.Minute}
	go func() { _ = server.Serve(listener) }() // ends with Close
	n.console.log.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	return func() { _ = server.Close() }, nil
}
