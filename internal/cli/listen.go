package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
)

// listen opens the address of a flag.
func listen(flag, address string) (net.Listener, error) {
	host, _, _ := net.SplitHostPort(address)
	network := "tcp"
	if net.ParseIP(host).To4() != nil {
		network = "tcp4" // so that 0.0.0.0 means what it says
	}
	listener, err := net.Listen(network, address)
	if _, malformed := errors.AsType[*net.AddrError](err); malformed {
		return nil, usage(fmt.Errorf("--%s is HOST:PORT, such as 127.0.0.1:8080 or :8080, not %q", flag, address))
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use: stop what is listening there, or choose another port with --%s", address, flag)
	}
	return listener, err
}

// announce says where the server can be reached.
func announce(out io.Writer, site, metrics net.Listener) {
	fmt.Fprintf(out, "Listening on http://%s\n", site.Addr())
	if bound := site.Addr().(*net.TCPAddr); bound.IP.IsUnspecified() {
		fmt.Fprintf(out, "On this machine, open %s\n", localURL(site))
		addresses, _ := net.InterfaceAddrs() // with none, there is nothing to say
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				fmt.Fprintf(out, "Others on the network can open http://%s:%d\n", network.IP, bound.Port)
			}
		}
	}
	if metrics != nil {
		fmt.Fprintf(out, "Metrics at %s/metrics\n", localURL(metrics))
	}
}

// localURL reaches a listener from this machine.
func localURL(listener net.Listener) string {
	bound := listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(bound.Port)
	}
	return "http://" + bound.String()
}

func openBrowser(address string) error {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	go opener.Wait() //nolint:errcheck // the address has been printed, whatever the browser makes of it
	return nil
}
