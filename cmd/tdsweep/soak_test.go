//go:build unix

package main

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

var (
	soakFaults = flag.Int("soak", 0, "make TestSoak inject at least this many faults")
	soakTime   = flag.Duration("soak-time", time.Hour, "end TestSoak after this long, whatever it has reached")
	soakRigs   = flag.Int("soak-rigs", 5, "the fleets that TestSoak disturbs at once")
	soakSeed   = flag.Uint64("soak-seed", 1, "the seed of TestSoak")
)

// go test ./cmd/tdsweep -run Soak -soak 10000 -timeout 2h -v
func TestSoak(t *testing.T) {
	if *soakFaults == 0 {
		t.Skip("give -soak N")
	}
	if !canMakeWires() {
		t.Fatal("the soak needs root on Linux, with nftables, vde-switch and vde-wirefilter")
	}
	// Each burst has one fault from each menu. A coordinator does not start without its broker, so those two share one.
	menus := map[topology][][]string{
		ownBroker:      {workerFaults, workerFaults, coordinatorFaults, networkFaults},
		externalBroker: {workerFaults, workerFaults, slices.Concat(coordinatorFaults, brokerFaults), networkFaults},
		namespaces:     {workerFaults, workerFaults, coordinatorFaults, wireFaults},
		threeNodes:     {workerFaults, workerFaults, {"lose a node", "kill the coordinator"}},
	}
	layouts := []topology{ownBroker, namespaces, externalBroker}
	for _, load := range workloads {
		load.undisturbed(t)
	}
	var mu sync.Mutex
	counts, total, start := map[string]int{}, 0, time.Now()
	over := func() bool {
		mu.Lock()
		defer mu.Unlock()
		return total >= *soakFaults || time.Since(start) > *soakTime
	}
	var rigs sync.WaitGroup
	for i := range *soakRigs {
		random := rand.New(rand.NewPCG(*soakSeed, uint64(i)))
		rigs.Go(func() {
			for sweep := 0; !over(); sweep++ {
				layout, load := layouts[random.IntN(len(layouts))], workloads[random.IntN(len(workloads))]
				if i == 0 && sweep%3 == 0 { // seldom, since its elections take seconds
					layout, load = threeNodes, shortJobs
				}
				var injected []string
				passed := t.Run(fmt.Sprint(layout, "/", load.name), func(t *testing.T) {
					startRig(t, layout, load, random).disturb(func() (burst []string) {
						for _, menu := range menus[layout] {
							if !over() {
								burst = append(burst, menu[random.IntN(len(menu))])
							}
						}
						injected = append(injected, burst...)
						return burst
					})
				})
				mu.Lock()
				if passed { // only a fault whose sweep was checked counts
					total += len(injected)
					for _, name := range append(injected, "sweep: "+load.name) {
						counts[name]++
					}
				}
				fmt.Printf("%d faults after %v\n", total, time.Since(start).Round(time.Second))
				mu.Unlock()
			}
		})
	}
	rigs.Wait()
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%5d × %s", counts[name], name)
	}
}
