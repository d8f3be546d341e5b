// Package subset takes items from a slice by index.
package subset

// Of returns the items at the indexes, in that order.
func Of[T any](items []T, indexes []int) []T {
	chosen := make([]T, len(indexes))
	for i, index := range indexes {
		chosen[i] = items[index]
	}
	return chosen
}
