package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// stopSignals lists the signals that end a command. A hang-up is left out if it is being ignored, as under nohup.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}
