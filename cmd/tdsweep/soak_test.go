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
	soakRigs   = flag.Int("soak-rigs", 12, "the fleets that TestSoak disturbs at once")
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
	menus := map[topology][]string{
		ownBroker:      slices.Concat(processFaults, networkFaults),
		externalBroker: slices.Concat(processFaults, networkFaults, brokerFaults),
		namespaces:     slices.Concat(processFaults, wireFaults, wireFaults),
		threeNodes:     {"lose a node", "kill a worker", "kill the coordinator"},
	}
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
		random, layout := rand.New(rand.NewPCG(*soakSeed, uint64(i))), []topology{ownBroker, namespaces, externalBroker}[i%3]
		if i == *soakRigs-1 {
			layout = threeNodes // one is enough: its elections take seconds
		}
		rigs.Go(func() {
			for !over() {
				load := workloads[random.IntN(len(workloads))]
				var injected []string
				passed := t.Run(fmt.Sprint(layout, "/", load.name), func(t *testing.T) {
					startRig(t, layout, load, random).disturb(func() string {
						if over() {
							return ""
						}
						injected = append(injected, menus[layout][random.IntN(len(menus[layout]))])
						return injected[len(injected)-1]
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
