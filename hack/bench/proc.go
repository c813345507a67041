package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMiB is zero once the process has ended. Its rusage won't do: that starts from the parent's size.
func peakMiB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := highWaterMark.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kiB, _ := strconv.ParseFloat(string(match[1]), 64)
	return kiB / 1024
}

// cpuTime is the user and system time of a running process so far.
func cpuTime(pid int) (total time.Duration) {
	const tick, userTimeField = 10 * time.Millisecond, 11
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, afterName, _ := strings.Cut(string(stat), ") ")
	for i, field := range strings.Fields(afterName) {
		if ticks, _ := strconv.Atoi(field); i == userTimeField || i == userTimeField+1 {
			total += time.Duration(ticks) * tick
		}
	}
	return total
}
