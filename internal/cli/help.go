package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// addGroup adds the commands for one thing that people come to do.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// setHelp gives the program an overview that fits one screen, and wraps the flags in each command's help.
func setHelp(root *cobra.Command) {
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 80 "))
	commandHelp := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		if cmd.HasParent() {
			commandHelp(cmd, args)
		} else {
			fmt.Fprint(cmd.OutOrStdout(), overview(cmd))
		}
	})
}

// overview lists the commands by group, a line each.
func overview(root *cobra.Command) string {
	var text strings.Builder
	text.WriteString("Codebreaker is Mastermind with a coach. With no command, it plays.\n\n")
	for _, group := range root.Groups() {
		title := group.Title
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				fmt.Fprintf(&text, "%-6s %-10s %s\n", title, cmd.Name(), cmd.Short)
				title = ""
			}
		}
	}
	text.WriteString(`
Usage: codebreaker [COMMAND] [FLAGS]. For the flags: codebreaker help COMMAND
Also:  codebreaker --version, codebreaker completion SHELL
`)
	return text.String()
}
