package banrye

import (
	"os"
	"runtime/debug"
)

var (
	isMetered = os.Getenv("BANRYE_METER") != ""
	requests  = channel("BANRYE_REQUESTS")
	replies   = channel("BANRYE_REPLIES")
)

// The solver's variables are set after this, and that work is the solver's.
func init() {
	resume()
}

// From here on, time and memory are the solver's.
func resume() {
	mark("resume\n")
}

// From here on, they are the driver's.
func pause() {
	mark("pause\n")
}

// collect frees the driver's garbage, which would otherwise count as the solver's memory.
func collect() {
	if isMetered {
		debug.FreeOSMemory()
	}
}

func mark(line string) {
	if isMetered {
		_, err := replies.WriteString(line)
		check(err)
		_, err = requests.Read(make([]byte, 1))
		check(err)
	}
}
