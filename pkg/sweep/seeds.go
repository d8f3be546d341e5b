package sweep

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// SeedRange is the seeds From..To, both included.
type SeedRange struct{ From, To uint32 }

// Len is the number of seeds in the range.
func (r SeedRange) Len() int64 { return int64(r.To) - int64(r.From) + 1 }

// Seeds is a set of seeds: sorted ranges that neither overlap nor touch, so
// that equal sets are equal slices. No method changes its receiver.
type Seeds []SeedRange

// SeedsOf returns the set of the given seeds, in any order.
func SeedsOf(seeds []uint32) Seeds {
	var ranges []SeedRange
	for _, seed := range seeds {
		ranges = extend(ranges, SeedRange{seed, seed})
	}
	return normalise(ranges)
}

// ParseSeeds reads what String writes.
func ParseSeeds(text string) (Seeds, error) {
	if text == "" {
		return nil, nil
	}
	var ranges []SeedRange
	for part := range strings.SplitSeq(text, ",") {
		first, last, isRange := strings.Cut(part, "-")
		if !isRange {
			last = first
		}
		from, fromErr := strconv.ParseUint(strings.TrimSpace(first), 10, 32)
		to, toErr := strconv.ParseUint(strings.TrimSpace(last), 10, 32)
		if fromErr != nil || toErr != nil || from > to {
			return nil, fmt.Errorf("%q is neither a seed nor a range of seeds such as 0-99", part)
		}
		ranges = append(ranges, SeedRange{uint32(from), uint32(to)})
	}
	return normalise(ranges), nil
}

// extend appends r, or joins it to the last range if it starts within or right after it.
func extend(ranges []SeedRange, r SeedRange) []SeedRange {
	if n := len(ranges) - 1; n >= 0 && ranges[n].From <= r.From && int64(r.From) <= int64(ranges[n].To)+1 {
		ranges[n].To = max(ranges[n].To, r.To)
		return ranges
	}
	return append(ranges, r)
}

// normalise makes a set of ranges, in place.
func normalise(ranges []SeedRange) Seeds {
	slices.SortFunc(ranges, func(a, b SeedRange) int { return cmp.Compare(a.From, b.From) })
	set := ranges[:0]
	for _, r := range ranges {
		set = extend(set, r)
	}
	return set
}

// String writes the set as "0-99,200", and the empty set as "".
func (s Seeds) String() string {
	var text []byte
	for i, r := range s {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendUint(text, uint64(r.From), 10)
		if r.To > r.From {
			text = strconv.AppendUint(append(text, '-'), uint64(r.To), 10)
		}
	}
	return string(text)
}

// Len is the number of seeds.
func (s Seeds) Len() int64 {
	var n int64
	for _, r := range s {
		n += r.Len()
	}
	return n
}

// Contains reports whether seed is in the set.
func (s Seeds) Contains(seed uint32) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].To >= seed })
	return i < len(s) && s[i].From <= seed
}

// Union returns the seeds in either set.
func (s Seeds) Union(other Seeds) Seeds { return normalise(slices.Concat(s, other)) }

// Minus returns the seeds that are not in other.
func (s Seeds) Minus(other Seeds) Seeds {
	var rest Seeds
	for _, r := range s {
		for len(other) > 0 && other[0].To < r.From {
			other = other[1:]
		}
		next := int64(r.From)
		for _, gap := range other {
			if gap.From > r.To {
				break
			}
			if int64(gap.From) > next {
				rest = append(rest, SeedRange{uint32(next), gap.From - 1})
			}
			next = int64(gap.To) + 1
		}
		if next <= int64(r.To) {
			rest = append(rest, SeedRange{uint32(next), r.To})
		}
	}
	return rest
}

// First returns the least n seeds, or all if there are fewer.
func (s Seeds) First(n int64) (first Seeds) {
	for _, r := range s {
		if n > 0 {
			first = append(first, SeedRange{r.From, r.From + uint32(min(n, r.Len())-1)})
		}
		n -= r.Len()
	}
	return first
}

// Slice returns up to n seeds in ascending order, after skipping the first offset.
func (s Seeds) Slice(offset, n int64) []uint32 {
	seeds := make([]uint32, 0, max(0, min(n, s.Len()-offset)))
	for _, r := range s {
		for seed := int64(r.From) + offset; seed <= int64(r.To) && len(seeds) < cap(seeds); seed++ {
			seeds = append(seeds, uint32(seed))
		}
		offset = max(0, offset-r.Len())
	}
	return seeds
}
