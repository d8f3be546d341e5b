package td

import (
	"math"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/stepper"
)

// MaxResultBytes bounds the Results of one job, at 8 bytes for each of a run's
// errors, and for each coordinate of a kept θ.
const MaxResultBytes = 768 << 10

const errorBytes = 8 * ErrorCount

// A Block is a set of configurations that are best computed together. A job is
// a block on up to SeedsPerJob seeds.
type Block struct {
	Configs        []int // indexes into the configurations given
	SeedsPerJob    int
	SecondsPerSeed float64 // an estimate for one core
}

// Jobs are long enough to outweigh their messages, short enough to lose little
// in a crash, and many enough to keep every core busy to the end.
const (
	shortestJob  = 0.01 // seconds
	efficientJob = 0.08
	longestJob   = 0.5
	wantedJobs   = 64
	fewestJobs   = 8 // below this, narrower and less efficient blocks are worth it

	cyclesPerSecond = 3e9
	drawCycles      = 5       // one independent sample
	walkCycles      = 20      // one transition of a trajectory
	storeCycles     = 1500    // for one run's row
	visitCycles     = 25_000  // for a job to update one configuration's totals
	maxSumValues    = 4 << 20 // lanes × windows × dim in one block, which bounds its memory
)

// Partition cuts configurations that each need the same number of seeds into
// blocks. The cut depends on its arguments alone, never on the machine: each
// product that a sum follows is converted, so that no processor fuses the two.
func Partition(p *mrp.Process, configs []Config, seeds int64, keepTheta bool) []Block {
	c := cutter{Shape: stepper.ShapeOf(p), seeds: int(max(1, min(seeds, math.MaxInt32))), maxRuns: MaxResultBytes / errorBytes}
	if keepTheta {
		c.maxRuns = MaxResultBytes / (errorBytes + 8*c.Dim)
	}
	c.maxConfigs = min(c.maxRuns, maxSumValues/c.Dim)
	maxWindows := max(1, c.maxConfigs/kernel.Vector)
	all := join(groups(configs, maxWindows), c.Dim, maxWindows)
	var seconds float64
	for _, group := range all {
		seconds += float64(c.seconds(group, group.lanes) * float64(seeds))
	}
	c.target = min(max(seconds/wantedJobs, min(seconds/(2*fewestJobs), efficientJob), shortestJob), longestJob)
	c.share = max(seconds/fewestJobs, shortestJob)
	for _, group := range all {
		c.cut(group)
	}
	for i := range c.blocks {
		c.blocks[i].SeedsPerJob = c.seedsPerJob(c.blocks[i], c.sideBySide[i], c.fewest[i])
	}
	return c.blocks
}

type cutter struct {
	stepper.Shape
	seeds, maxRuns, maxConfigs int
	target                     float64 // seconds in a job
	share                      float64 // seconds past which one job would leave cores idle

	blocks     []Block
	sideBySide []int // for each block, the seeds that it runs at once
	fewest     []int // and the fewest that are worth a job of their own
}

func (g *group) samplingCycles() int64 { return max(drawCycles, walkCycles*g.Skip) }

func (c *cutter) layout(group *group, lanes []stepper.Lane) stepper.Layout {
	return cheapest(group.layouts(c.Shape, lanes, c.seeds))
}

// steppingCycles is the cost of running some lanes of a group for one seed.
func (c *cutter) steppingCycles(group *group, lanes []stepper.Lane) float64 {
	return float64(float64(group.steps()) * float64(int64(c.layout(group, lanes).Cycles)+group.samplingCycles()))
}

// seconds adds the cost of scoring and storing them.
func (c *cutter) seconds(group *group, lanes []stepper.Lane) float64 {
	scoring := float64(float64(len(lanes)*len(group.windows)) * (float64(c.layout(group, lanes).WindowCycles) + float64(float64(c.Dim)*(10+c.NonZeros))))
	return (c.steppingCycles(group, lanes) + scoring + float64(storeCycles*countConfigs(lanes))) / cyclesPerSecond
}

func countConfigs(lanes []stepper.Lane) (n int) {
	for _, lane := range lanes {
		for _, config := range lane.Configs {
			if config != stepper.NoConfig {
				n++
			}
		}
	}
	return n
}

// crowded reports whether a job's results would hold so few seeds of these
// lanes that visiting each configuration again and again is a real cost.
func (c *cutter) crowded(group *group, lanes []stepper.Lane) bool {
	configs := countConfigs(lanes)
	seeds := max(1, c.maxRuns/configs)
	return seeds < c.seeds && 2*float64(configs)*visitCycles/float64(seeds) > c.steppingCycles(group, lanes)
}

// width is the fewest lanes that make drawing and packing the samples cheap, or
// fewer still if the sweep would otherwise have too few jobs, or crowded ones.
func (c *cutter) width(group *group) int {
	width, all := 4*kernel.MaxWidth, len(group.lanes)
	for width < min(all, 1024) && !c.outweighSampling(group, group.lanes[:width]) {
		width *= 2
	}
	for ; width > 2*kernel.Vector; width /= 2 {
		if lanes := group.lanes[:min(all, width)]; c.seconds(group, lanes) <= c.share && !c.crowded(group, lanes) {
			break
		}
	}
	return min(width, c.maxConfigs/len(group.windows))
}

func (c *cutter) outweighSampling(group *group, lanes []stepper.Lane) bool {
	return int64(c.layout(group, lanes).Cycles) > 40*group.samplingCycles()
}

func (c *cutter) cut(group *group) {
	width := c.width(group)
	most := min(width+width*3/4, c.maxConfigs/len(group.windows))
	first, end := 0, 0
	for _, run := range stepper.ByDiscount(group.lanes) {
		for _, piece := range stepper.Divide(run, most, min(most, kernel.Vector)) {
			if n := end - first; n >= width || n+len(piece) > most || 2*n >= width && c.outweighSampling(group, group.lanes[first:end]) {
				c.add(group, group.lanes[first:end])
				first = end
			}
			end += len(piece)
		}
	}
	c.add(group, group.lanes[first:end])
}

// add makes a block of the lanes, or joins them to the last one if all the
// seeds of both still make one job.
func (c *cutter) add(group *group, lanes []stepper.Lane) {
	seconds, configs := c.seconds(group, lanes), countConfigs(lanes)
	last := len(c.blocks) - 1
	if last < 0 || (c.blocks[last].SecondsPerSeed+seconds)*float64(c.seeds) > c.target ||
		len(c.blocks[last].Configs)+configs > min(c.maxConfigs, c.maxRuns/c.seeds) {
		c.blocks, c.sideBySide, c.fewest = append(c.blocks, Block{}), append(c.sideBySide, 1), append(c.fewest, c.fewestSeeds(group, lanes, seconds))
		last++
	}
	block := &c.blocks[last]
	block.SecondsPerSeed += seconds
	for _, lane := range lanes {
		block.Configs = append(block.Configs, slices.DeleteFunc(slices.Clone(lane.Configs), isNoConfig)...)
	}
	c.sideBySide[last] = max(c.sideBySide[last], c.layout(group, lanes).Seeds)
}

// fewestSeeds fills a vector, but for long seeds: those spread over two jobs at least,
// and over more while that adds little work.
func (c *cutter) fewestSeeds(group *group, lanes []stepper.Lane, secondsPerSeed float64) int {
	perSeed := func(seeds int) int64 {
		return int64(cheapest(group.layouts(c.Shape, lanes, seeds)).Cycles) + group.samplingCycles()
	}
	seeds := kernel.Vector
	for secondsPerSeed > longestJob && seeds > 1 && (seeds >= c.seeds || 2*perSeed(seeds/2) <= 3*perSeed(seeds)) {
		seeds /= 2
	}
	return seeds
}

func (c *cutter) seedsPerJob(b Block, sideBySide, fewest int) int {
	seeds := int(min(c.target/b.SecondsPerSeed, float64(c.seeds)))
	if sideBySide > 1 && seeds < c.seeds {
		unit := sideBySide
		for unit > fewest && float64(unit)*b.SecondsPerSeed > c.share {
			unit /= 2
		}
		seeds = max(1, seeds/unit) * unit
	}
	return max(1, min(seeds, c.seeds, c.maxRuns/len(b.Configs)))
}
