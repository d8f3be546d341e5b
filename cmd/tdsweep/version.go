package main

// version is the release. The release script sets it from the tag.
var version = "0.1.0"
