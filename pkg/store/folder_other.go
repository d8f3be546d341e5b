//go:build !linux && !darwin

package store

func networkFilesystem(string) string { return "" }

func writable(string) bool { return true }
