package command

import (
	"fmt"
	"strings"
)

func (c *call) help() (Reply, error) {
	rows := []string{c.say("help.rules") + "\n"}
	options, described := []string{}, map[string]bool{}
	for _, cmd := range c.commands {
		if cmd.reach < c.Way {
			continue
		}
		example, about := strings.TrimSpace(cmd.Name+" "+cmd.Example), c.say("about."+cmd.Name)
		if c.Way == Discord {
			rows = append(rows, "`/hanoi "+example+"` "+about)
			continue
		}
		rows = append(rows, fmt.Sprintf("  %-22s%s", example, about))
		for _, o := range cmd.Options {
			if !described[o.Name] {
				described[o.Name] = true
				options = append(options, fmt.Sprintf("  %-10s%s", o.Name, c.say(o.About)))
				if o.Name == "style" {
					options[len(options)-1] += ": " + strings.Join(o.Choices, ", ")
				}
			}
		}
	}
	closing := [...]string{
		Discord: lines(c.say("help.variants"), c.say("help.privacy")),
		Console: lines(lines(options...)+"\n", c.say("help.console")),
		Shell:   lines(lines(options...)+"\n", c.say("help.shell")),
	}[c.Way]
	return Reply{Text: lines(rows...) + "\n\n" + closing, Private: true}, nil
}
