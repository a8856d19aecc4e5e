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

// windowsAddressInUse is WSAEADDRINUSE, which Windows gives in place of EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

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
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("%s is already in use: stop what is listening there, or choose another port with --%s", address, flag)
	}
	return listener, err
}

// announce says where the server can be reached.
func announce(out io.Writer, site, metrics net.Listener) {
	fmt.Fprintf(out, "Listening on http://%s\n", site.Addr())
	if site.Addr().(*net.TCPAddr).IP.IsUnspecified() {
		fmt.Fprintf(out, "On this machine, open %s\n", localURL(site))
		hosts := networkHosts(site)
		for _, host := range hosts {
			fmt.Fprintf(out, "Others on the network can open http://%s\n", host)
		}
		if len(hosts) == 0 {
			fmt.Fprintln(out, "This machine is on no network, so nobody else can reach it.")
		}
	}
	if metrics != nil {
		fmt.Fprintf(out, "Metrics at %s/metrics\n", localURL(metrics))
	}
}

// networkHosts lists each HOST:PORT at which other machines may reach a listener on all interfaces.
// An interface that is not running, such as an idle container bridge, is left out.
func networkHosts(listener net.Listener) (hosts []string) {
	bound := listener.Addr().(*net.TCPAddr)
	if !bound.IP.IsUnspecified() {
		return nil
	}
	interfaces, _ := net.Interfaces() // with none, there is no host
	for _, link := range interfaces {
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && link.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, net.JoinHostPort(network.IP.String(), strconv.Itoa(bound.Port)))
			}
		}
	}
	return hosts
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
