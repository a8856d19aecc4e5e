// Empty is the yardstick for starting up.
package main

func main() {}
