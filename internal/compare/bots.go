package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/discordtest"
)

// compareReplies prints the CPU time that a reply costs hanoi and the bare bot.
func compareReplies() {
	bots := startRivals()
	defer bots.kill()
	printReplyCosts(bots, "solve 5", (*contender).solve)
	printReplyCosts(bots, "presses", (*contender).press)
}

func printReplyCosts(bots rivals, work string, send sender) {
	hanoi, bare := alternate(bots.hanoi, bots.bare, send)
	hanoiCPU := hanoi.medianCPUMicros()
	bareCPU := bare.medianCPUMicros()
	fmt.Printf("%s at 1,000 a second: hanoi %.0f µs of CPU a reply, bare %.0f µs: %.2f times; hanoi's p99 %.1f ms\n",
		work, hanoiCPU, bareCPU, hanoiCPU/bareCPU, hanoi.p99WaitMillis())
}

// comparePictures prints the CPU time of a press on a picture and on a text, over boards of several sizes and rules.
func comparePictures() {
	start := func(view string) *contender {
		var commands []string
		for _, puzzle := range []string{"disks:3", "disks:5", "disks:10 pegs:4", "disks:6 rule:cyclic", "start:4 3 2 1 | | goal:1 | 4 2 | 3"} {
			commands = append(commands, "play "+puzzle+" view:"+view)
		}
		return startPlaying(commands, inScratch("hanoi"))
	}
	pictures, texts := start("picture"), start("text")
	defer pictures.kill()
	defer texts.kill()
	ofPictures, ofTexts := alternate(pictures, texts, (*contender).press)
	pictureCPU := ofPictures.medianCPUMicros()
	textCPU := ofTexts.medianCPUMicros()
	fmt.Printf("presses at 1,000 a second: a picture %.0f µs of CPU, a text %.0f µs: %.2f times; the pictures' p99 %.1f ms, in %.0f MB\n",
		pictureCPU, textCPU, pictureCPU/textCPU, ofPictures.p99WaitMillis(), pictures.megabytes())
}

// compareMemory prints how the memory of hanoi and of the bare bot grows with the interactions that they answer.
func compareMemory() {
	bots := startRivals()
	defer bots.kill()
	printMemoryGrowth("hanoi", bots.hanoi)
	printMemoryGrowth("bare", bots.bare)
}

func printMemoryGrowth(name string, bot *contender) {
	const (
		earlyInteractions = 20_000
		laterInteractions = 180_000
	)
	kinds := []sender{(*contender).solve, (*contender).press}
	bot.flood(earlyInteractions/len(kinds), kinds...)
	early := bot.megabytes()

	began := time.Now()
	bot.flood(laterInteractions/len(kinds), kinds...)
	late := bot.megabytes()
	perSecond := laterInteractions / time.Since(began).Seconds()
	fmt.Printf("%s: %.0f MB after 20,000 interactions, %.0f MB after 200,000: %.2f times (%.0f a second)\n",
		name, early, late, late/early, perSecond)
}

// compareGames prints what ten times as many open games do to the cost of a press, and how long a restart then takes.
func compareGames() {
	few := startBot(inScratch("hanoi"))
	defer few.kill()
	few.openGamesUpTo(10_000)

	many := startBot(inScratch("hanoi"))
	defer many.kill()
	many.openGamesUpTo(100_000)

	fewCosts, manyCosts := alternate(few, many, (*contender).press)
	fewCPU := fewCosts.medianCPUMicros()
	manyCPU := manyCosts.medianCPUMicros()
	fmt.Printf("presses: %.0f µs of CPU among 10,000 games, %.0f µs among 100,000: %.2f times\n",
		fewCPU, manyCPU, manyCPU/fewCPU)

	many.kill()
	began := time.Now()
	many.startAgain()
	many.press(0).Reply()
	fmt.Printf("100,000 games: a press is answered %.2f s after a restart, in %.0f MB\n",
		time.Since(began).Seconds(), many.megabytes())

	run("go", "test", "./internal/store", "-run=^$", "-bench=LiveGames", "-benchtime=50000x")
}

// openGamesUpTo adds games to those that a contender starts with, until it has total.
func (c *contender) openGamesUpTo(total int) {
	c.flood(total-channelCount, (*contender).openExtraGame)
}

// openExtraGame is a sender that starts a game in a channel of its own, and makes 30 moves in it.
func (c *contender) openExtraGame(number int) *discordtest.Interaction {
	const firstExtraChannelID = 1_000_000
	player := c.channelFor(number).player
	player.Channel = strconv.Itoa(firstExtraChannelID + number)
	awaitAndDiscard(player.Run("play disks:5"))
	return player.Run("move moves:" + strings.Repeat("ab bc ca ", 10))
}
