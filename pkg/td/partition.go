package td

import (
	"math"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// MaxResultBytes bounds the Results of one job, at 32 bytes a run and 8 more
// for each coordinate of a kept θ.
const MaxResultBytes = 768 << 10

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
	efficientJob = 0.04
	longestJob   = 0.5
	wantedJobs   = 64
	fewestJobs   = 8 // below this, narrower and less efficient blocks are worth it

	storeCycles  = 1500    // for one run's row
	visitCycles  = 25_000  // for a job to update one configuration's totals
	maxSumValues = 4 << 20 // lanes × windows × dim in one block, which bounds its memory
)

// Partition cuts configurations that each need the same number of seeds into
// blocks. The cut depends on its arguments alone, never on the machine.
func Partition(p *mrp.Process, configs []Config, seeds int64, keepTheta bool) []Block {
	c := cutter{shape: shapeOf(&p.Features), seeds: int(max(1, min(seeds, math.MaxInt32))), maxRuns: MaxResultBytes / 32}
	if keepTheta {
		c.maxRuns = MaxResultBytes / (32 + 8*c.dim)
	}
	c.maxConfigs = min(c.maxRuns, maxSumValues/c.dim)
	all := courses(configs, max(1, c.maxConfigs/kernel.Vector))
	var seconds float64
	for _, course := range all {
		seconds += c.seconds(course, course.lanes) * float64(seeds)
	}
	c.target = min(max(seconds/wantedJobs, min(seconds/(2*fewestJobs), efficientJob), shortestJob), longestJob)
	c.share = max(seconds/fewestJobs, shortestJob)
	for _, course := range all {
		c.cut(course)
	}
	for i := range c.blocks {
		c.blocks[i].SeedsPerJob = c.seedsPerJob(c.blocks[i], c.sideBySide[i])
	}
	return c.blocks
}

type cutter struct {
	shape
	seeds, maxRuns, maxConfigs int
	target                     float64 // seconds in a job
	share                      float64 // seconds past which one job would leave cores idle

	blocks     []Block
	sideBySide []bool // for each block, whether it runs several seeds at once
}

// steppingCycles is the cost of running some lanes of a course for one seed.
func (c *cutter) steppingCycles(course *course, lanes []lane) float64 {
	_, cycles := c.cheapest(course.style, lanes, c.seeds)
	return float64(course.steps()) * (float64(cycles) + course.samplingCycles())
}

// seconds adds the cost of scoring and storing them.
func (c *cutter) seconds(course *course, lanes []lane) float64 {
	scoring := float64(len(lanes)*len(course.windows)) * (storeCycles + float64(c.dim)*(10+c.nonZeros))
	return (c.steppingCycles(course, lanes) + scoring) / cyclesPerSecond
}

// crowded reports whether a job's results would hold so few seeds of these
// lanes that visiting each configuration again and again is a real cost.
func (c *cutter) crowded(course *course, lanes []lane) bool {
	configs := len(lanes) * len(course.windows)
	seeds := max(1, c.maxRuns/configs)
	return seeds < c.seeds && 2*float64(configs)*visitCycles/float64(seeds) > c.steppingCycles(course, lanes)
}

// width is the fewest lanes that make drawing and packing the samples cheap, or
// fewer still if the sweep would otherwise have too few jobs, or crowded ones.
func (c *cutter) width(course *course) int {
	width, all := 4*kernel.MaxWidth, len(course.lanes)
	for ; width < min(all, 1024); width *= 2 {
		if _, cycles := c.cheapest(course.style, course.lanes[:width], c.seeds); float64(cycles) > 16*course.samplingCycles() {
			break
		}
	}
	for ; width > 2*kernel.Vector; width /= 2 {
		if lanes := course.lanes[:min(all, width)]; c.seconds(course, lanes) <= c.share && !c.crowded(course, lanes) {
			break
		}
	}
	return min(width, c.maxConfigs/len(course.windows))
}

func (c *cutter) cut(course *course) {
	width := c.width(course)
	most := min(width+width*3/4, c.maxConfigs/len(course.windows))
	first, end := 0, 0
	for _, run := range byBeta(course.lanes) {
		for _, piece := range divide(run, most, min(most, kernel.Vector)) {
			if end-first >= width || end-first+len(piece) > most {
				c.add(course, course.lanes[first:end])
				first = end
			}
			end += len(piece)
		}
	}
	c.add(course, course.lanes[first:end])
}

// add makes a block of the lanes, or joins them to the last one if all the
// seeds of both still make one job.
func (c *cutter) add(course *course, lanes []lane) {
	seconds, configs := c.seconds(course, lanes), len(lanes)*len(course.windows)
	last := len(c.blocks) - 1
	if last < 0 || (c.blocks[last].SecondsPerSeed+seconds)*float64(c.seeds) > c.target ||
		len(c.blocks[last].Configs)+configs > min(c.maxConfigs, c.maxRuns/c.seeds) {
		c.blocks, c.sideBySide = append(c.blocks, Block{}), append(c.sideBySide, false)
		last++
	}
	block := &c.blocks[last]
	block.SecondsPerSeed += seconds
	for _, lane := range lanes {
		block.Configs = append(block.Configs, lane.configs...)
	}
	if layout, _ := c.cheapest(course.style, lanes, c.seeds); layout == across {
		c.sideBySide[last] = true
	}
}

func (c *cutter) seedsPerJob(b Block, sideBySide bool) int {
	seeds := int(min(c.target/b.SecondsPerSeed, float64(c.seeds)))
	if sideBySide && seeds < c.seeds {
		unit := heatSeeds
		for unit > kernel.Vector && float64(unit)*b.SecondsPerSeed > c.share {
			unit /= 2
		}
		seeds = max(1, seeds/unit) * unit
	}
	return max(1, min(seeds, c.seeds, c.maxRuns/len(b.Configs)))
}
